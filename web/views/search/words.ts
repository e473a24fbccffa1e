// Parts of the methods' sentences, in the terms of the board's labels.

import { formatNumber } from '../../state/numbers.ts';
import {
  columnName,
  rowName,
  squareName,
  writeColumns,
  type Board,
  type Square,
} from '../../ui/board-model.ts';
import type { SearchState } from '../../worker/search/search.ts';
import type { MethodView } from './method.ts';

/** Where the step happened. A SearchState counts from 1, and a board from 0. */
export function squareOf({ row, column }: SearchState): Square {
  return { row: row - 1, column: column - 1 };
}

/** "row 3", for a row counted from 1 at the top. */
export function inWords(board: Board, row = 0): string {
  return `row ${rowName(board, row - 1)}`;
}

/** The step's square, where its row has been named: "column 5", or "e3". */
export function placeInRow(board: Board, state: SearchState): string {
  return board.labels === 'numbers'
    ? `column ${columnName(board, state.column - 1)}`
    : squareName(board, squareOf(state));
}

/** For the start of a sentence. A square's chess name keeps its small letter. */
export function capitalised(words: string): string {
  return words.replace(/^row/, 'Row');
}

export function solutionSentence(board: Board, queens: readonly number[], number: number): string {
  return `Solution ${formatNumber(number)} is found: ${writeColumns(board, queens)}.`;
}

export function longestSentence(board: Board, { longest }: MethodView): string {
  const columns = Array.from({ length: board.size }, (_, index) => index + 1);
  const solution = solutionSentence(board, columns, 1000);
  return solution.length > longest.length ? solution : longest;
}

export function solvedScene(board: Board): Board {
  const queens = board.queens ?? [];
  return {
    ...board,
    queens: queens.map((queen) => ({ ...queen, accent: true })),
    marks: queens.map(({ row, column }) => ({ row, column, shape: 'frame', tone: 'accent' })),
  };
}

/** The step's sentence, for where its number is not on show. */
export function stepCaption(method: MethodView, start: Board, state: SearchState): string {
  return `Step ${formatNumber(state.step)}. ${method.sentence(start, state)}`;
}
