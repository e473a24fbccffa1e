// The steps of the search, from script. docs/api.md is the reference.

import { askSearch } from '../clients/search.ts';
import { checkWhole, MAX_SEARCH_SIZE } from '../runtime/limits.ts';
import type { SearchState } from '../worker/search/search.ts';

export interface SearchStep {
  /** The empty board is step 0. */
  readonly step: number;
  readonly kind: 'start' | 'place' | 'reject' | 'retreat' | 'solution';
  /** The column of each queen on the board after the step, from 1, top row first. */
  readonly queens: readonly number[];
  /** Where a queen was placed, rejected or lifted. Rows and columns are counted from 1. */
  readonly square?: { readonly row: number; readonly column: number };
  /** For a rejected square, the highest queen that attacks it. */
  readonly attacker?: { readonly row: number; readonly column: number };
  /** The steps of each kind so far, this one included. */
  readonly totals: Readonly<Record<'placed' | 'rejected' | 'retreats' | 'solutions', number>>;
}

export interface SearchOptions {
  /** The first step to give. By default 0. */
  readonly from?: number | undefined;
  /** Ends the iteration, which then throws the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

const BATCH = 1000;

function stepOf(state: SearchState): SearchStep {
  const { step, kind, queens, row, column, attackerRow } = state;
  const { placed, rejected, retreats, solutions } = state;
  const attackerColumn = queens[attackerRow - 1];
  return {
    step,
    kind,
    queens,
    ...(kind !== 'start' && kind !== 'solution' && { square: { row, column } }),
    ...(attackerColumn && { attacker: { row: attackerRow, column: attackerColumn } }),
    totals: { placed, rejected, retreats, solutions },
  };
}

/** Each step of the textbook backtracking search on an `n` by `n` board, for `n` from 1 to 16. */
export async function* searchSteps(
  n: number,
  { from = 0, signal }: SearchOptions = {},
): AsyncGenerator<SearchStep, void> {
  checkWhole(n, 'The size', 1, MAX_SEARCH_SIZE);
  checkWhole(from, 'The first step', 0, Number.MAX_SAFE_INTEGER);
  for (let next = from; ;) {
    const states = await askSearch((remote) => remote.states(n, next, BATCH), signal);
    // On the way to a far step, the worker answers with earlier ones.
    for (const state of states.filter(({ step }) => step >= next)) {
      signal?.throwIfAborted();
      yield stepOf(state);
      next++;
    }
    if (states.at(-1)?.finished) return;
  }
}
