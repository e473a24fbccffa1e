// The options of a count, and their limits.

import { checkWhole, MAX_COUNT_SIZE } from '../../runtime/limits.ts';
import type { Engine } from './executor.ts';
import type { CountProgress } from './progress.ts';

export const MAX_WORKERS = 256;

export type EngineChoice = Engine | 'auto';

export interface CountOptions {
  /** CPU workers, from 1 to 256. By default one for each core, as far as memory allows. */
  readonly workers?: number | undefined;
  /** `auto`, the default, adds a GPU to the workers where one helps. */
  readonly engine?: EngineChoice | undefined;
  /** Stops the count, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called at the start, up to ten times a second, and with a `fraction` of 1 at the end. */
  readonly onProgress?: ((progress: CountProgress) => void) | undefined;
}

export function checkSize(size: number): void {
  checkWhole(size, 'The size', 1, MAX_COUNT_SIZE);
}

export function checkOptions({ workers, engine = 'auto' }: CountOptions): void {
  if (workers !== undefined) checkWhole(workers, 'The number of workers', 1, MAX_WORKERS);
  if (!['auto', 'cpu', 'gpu'].includes(engine)) {
    throw new RangeError(
      `The engine must be "auto", "cpu" or "gpu", not ${JSON.stringify(engine)}.`,
    );
  }
}
