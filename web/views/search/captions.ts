// A step's sentence, where more is needed than the method gives.

import { writeColumns, type Board } from '../../ui/board-model.ts';
import type { SearchState } from '../../worker/search/search.ts';
import type { MethodView } from './method.ts';
import { WORDS } from './words.ts';

export function longestSentence(board: Board, { longest }: MethodView): string {
  const columns = Array.from({ length: board.size }, (_, index) => index + 1);
  const solution = WORDS.tree.solution(1000, writeColumns(board, columns));
  return solution.length > longest.length ? solution : longest;
}

/** The step's sentence, for where its number is not on show. */
export function stepCaption(method: MethodView, start: Board, state: SearchState): string {
  return WORDS.caption(state.step, method.sentence(start, state));
}
