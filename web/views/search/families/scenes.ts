// What the boards of all the methods have in common.

import type { Board, Square } from '../../../ui/board-model.ts';
import type { SearchState } from '../../../worker/search/search.ts';

/** Where the step happened. A SearchState counts from 1, and a board from 0. */
export function squareOf({ row, column }: SearchState): Square {
  return { row: row - 1, column: column - 1 };
}

export function solvedScene(board: Board): Board {
  return { ...board, queens: board.queens?.map((queen) => ({ ...queen, accent: true })) };
}
