// The replay of the search. Each call stands alone, so widgets can share a worker or lose one.

import type { Search } from '../../runtime/modules.ts';

export type SearchState = ReturnType<Search['searchTowards']>;
export type Tree = ReturnType<Search['searchTree']>;
export type Landmark = 'retreat' | 'solution';

export interface SearchService {
  /** Falls short of a far step: calling again gets further. */
  towards(size: number, step: number): SearchState;
  /** Up to `count` states in a row. If `towards` falls short of the first, there is only that. */
  states(size: number, from: number, count: number): SearchState[];
  /** The number of the next such step, or of the last step if there is none. */
  next(size: number, step: number, landmark: Landmark): number;
  /** The first solution, or the end if there is none. */
  firstStop(size: number): SearchState;
  tree(size: number, step: number, branches: number): Tree;
}

export default function searchService(kernel: Search): SearchService {
  return {
    towards: (size, step) => kernel.searchTowards(size, step),

    states(size, from, count) {
      const states: SearchState[] = [];
      for (let step = from; step < from + count; step++) {
        const state = kernel.searchTowards(size, step);
        states.push(state);
        if (state.step < step || state.finished) break;
      }
      return states;
    },

    next: (size, step, landmark) =>
      landmark === 'retreat'
        ? kernel.nextRetreatStep(size, step)
        : kernel.nextSolutionStep(size, step),

    firstStop: (size) => kernel.searchTowards(size, kernel.nextSolutionStep(size, 0)),

    tree: (size, step, branches) => kernel.searchTree(size, step, branches),
  };
}
