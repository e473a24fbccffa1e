// What the tree searches have in common.

import { formatQuantity } from '../../../state/numbers.ts';
import { queensOf, type Board, type Shade } from '../../../ui/board-model.ts';
import type { SearchState } from '../../../worker/search/search.ts';
import { capitalised, inWords, solvedScene, squareOf } from '../words.ts';

export function ending({ solutions }: SearchState): string {
  const found = solutions === 0 ? 'no solution' : formatQuantity(solutions, 'solution');
  return `the search is over, with ${found}.`;
}

export function retreatSentence(board: Board, state: SearchState): string {
  if (state.finished) return `The last queen is lifted and ${ending(state)}`;
  const { nextRow, exhaustedRow } = state.figures;
  const lifted = `the queen in ${inWords(board, state.row)} is lifted`;
  if (!nextRow) return `To look for another solution, ${lifted}.`;
  return exhaustedRow
    ? `${capitalised(inWords(board, exhaustedRow))} had no square, so ${lifted} at once.`
    : `${capitalised(inWords(board, nextRow))} has no square left to try, so ${lifted}.`;
}

export const ALL_FIXED = 'Every row has its queen already.';

/** A row, counted from 1, that has run out of squares. None for 0. */
export function deadRow({ size }: Board, row = 0): Shade[] {
  return Array.from({ length: row ? size : 0 }, (_, column) => {
    return { row: row - 1, column, tone: 'clash', strength: 0.7 };
  });
}

/** The queens: the one just placed in a frame, and the one just lifted in outline. */
export function treeScene(start: Board, state: SearchState): Board {
  const here = squareOf(state);
  const placed = state.kind === 'place';
  const queens = queensOf(state.queens).map((queen) => ({
    ...queen,
    fixed: start.queens?.some(({ row }) => row === queen.row),
    accent: placed && queen.row === here.row,
  }));
  const board = { ...start, queens, marks: [] };
  if (state.kind === 'solution') return solvedScene(board);
  if (placed) return { ...board, marks: [{ ...here, shape: 'frame', tone: 'accent' }] };
  const lifted = state.kind === 'retreat' && !state.finished;
  return lifted ? { ...board, queens: [...queens, { ...here, ghost: true }] } : board;
}
