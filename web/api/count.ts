// Counting from script. docs/api.md is the reference.

import { countPlan } from '../clients/count/count.ts';
import type { CountOptions as PlanOptions } from '../clients/count/options.ts';
import { countUnique } from '../clients/count/workers.ts';
import { totalPlan } from '../runtime/ledger.ts';
import { checkNames } from './option-names.ts';

export { defaultWorkersFor as defaultWorkers } from '../clients/count/count.ts';
export type { CountProgress, Span, TakerProgress } from '../clients/count/progress.ts';

export interface CountOptions extends PlanOptions {
  /** Count solutions that differ only by turning and flipping once. */
  readonly unique?: boolean | undefined;
}

/** The number of ways to place `n` peaceful queens on an `n` by `n` board, for `n` from 1 to 28. */
export async function count(n: number, options: CountOptions = {}): Promise<bigint> {
  checkNames(options, ['unique', 'workers', 'engine', 'signal', 'onProgress']);
  const total = await countPlan(totalPlan(n), options);
  return options.unique ? countUnique(n, total, options.signal) : total;
}
