// Numbered solutions. Each call works for a moment and gives the answer or how far it has got.
import type { Core } from '../../runtime/modules.ts';

/** Short enough for a cancelled job to leave its worker, and the index in it, alive. */
const SLICE_MS = 20;

export type Slice<T> = { answer: T } | { progress: number };

export interface Census {
  readonly all: bigint;
  readonly unique: bigint;
  /** How many families have 8, 4, 2 and 1 members. */
  readonly families: readonly bigint[];
}

export interface SolutionsService {
  census(n: number): Slice<Census>;
  page(n: number, unique: boolean, first: number, count: number): Slice<number[][]>;
  numberOf(list: readonly number[], unique: boolean): Slice<number>;
}

export default function solutionsService(kernel: Core): SolutionsService {
  function slice<T>(n: number, ask: () => T | undefined): Slice<T> {
    const deadline = performance.now() + SLICE_MS;
    do {
      const answer = ask();
      if (answer !== undefined) return { answer };
    } while (performance.now() < deadline);
    return { progress: kernel.solutionProgress(n) };
  }

  return {
    census: (n) => slice(n, () => kernel.solutionCensus(n)),
    page: (n, unique, first, count) => slice(n, () => kernel.solutionPage(n, unique, first, count)),
    numberOf: (list, unique) => slice(list.length, () => kernel.solutionNumber(list, unique)),
  };
}
