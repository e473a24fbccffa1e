// What the tree searches have in common.

import { queensOf, writeColumns, type Board, type Shade } from '../../../ui/board-model.ts';
import type { SearchState } from '../../../worker/search/search.ts';
import type { MarkName } from '../key.ts';
import { WORDS } from '../words.ts';
import { solvedScene, squareOf } from './scenes.ts';

export function solutionSentence(board: Board, { solutions, queens }: SearchState): string {
  return WORDS.tree.solution(solutions, writeColumns(board, queens));
}

export function retreatSentence(board: Board, state: SearchState): string {
  if (state.finished) return WORDS.tree.over(state.solutions);
  const { nextRow, exhaustedRow } = state.figures;
  if (!nextRow) return WORDS.tree.liftForMore(board, state.row);
  return exhaustedRow
    ? WORDS.tree.liftAtOnce(board, exhaustedRow, state.row)
    : WORDS.tree.liftWhenTried(board, nextRow, state.row);
}

/** The key of a tree search whose own marks are `own`. */
export function treeKey({ queens, blocked }: Board, own: MarkName[]): MarkName[] {
  const names: MarkName[] = ['thisStep', 'tried', 'lifted', ...own];
  if (queens?.length) names.push('fixed');
  if (blocked?.length) names.push('blocked');
  return names;
}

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
