// Puts questions to the kernel's catalogue of solutions, in a worker. Callers check the arguments.
import type { Remote } from 'comlink';

import { runJob, service } from '../runtime/jobs.ts';
import { core } from '../runtime/modules.ts';
import type { Census, Slice, SolutionsService } from '../worker/core/solutions.ts';

export type { Census };

export interface SeekOptions {
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called, with a share from 0 to 1, during work that takes more than a moment. */
  readonly onProgress?: (share: number) => void;
}

export interface Listing {
  readonly n: number;
  readonly unique: boolean;
}

function ask<T>(
  question: (remote: Remote<SolutionsService>) => Promise<Slice<T>>,
  { signal, onProgress }: SeekOptions,
): Promise<T> {
  const job = async (remote: Remote<SolutionsService>): Promise<T> => {
    for (;;) {
      const slice = await question(remote);
      if ('answer' in slice) return slice.answer;
      onProgress?.(slice.progress);
    }
  };
  return runJob(service<SolutionsService>(core, 'solutions'), job, signal);
}

export function fetchCensus(n: number, options: SeekOptions): Promise<Census> {
  return ask((remote) => remote.census(n), options);
}

/** Up to `count` solutions from number `first` on: fewer, or none, at the end. */
export function fetchPage(
  { n, unique }: Listing,
  first: number,
  count: number,
  options: SeekOptions,
): Promise<number[][]> {
  return ask((remote) => remote.page(n, unique, first, count), options);
}

/** With `unique`, the number of the solution's family. */
export function fetchNumber(
  list: readonly number[],
  unique: boolean,
  options: SeekOptions,
): Promise<number> {
  return ask((remote) => remote.numberOf(list, unique), options);
}
