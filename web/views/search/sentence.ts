// One plain sentence for a step, in the terms of the board's labels.

import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import { rowName, squareName, writeColumns, type Board } from '../../ui/board-model.ts';
import type { SearchState } from '../../worker/search/search.ts';

/** Rows and columns are counted from 1 here, as in a SearchState. */
function subject(board: Board, row: number, column: number): string {
  const name = squareName(board, { row: row - 1, column: column - 1 });
  return board.labels === 'numbers' ? name.charAt(0).toUpperCase() + name.slice(1) : name;
}

function rejection(board: Board, square: string, attackerRow: number, how: string): string {
  return `${square} is rejected: the queen in row ${rowName(board, attackerRow - 1)} attacks it ${how}.`;
}

function retreat(board: Board, { row, finished, solutions }: SearchState): string {
  if (finished) {
    const found = solutions === 0 ? 'no solution' : formatQuantity(solutions, 'solution');
    return `The last queen is lifted and the search is over, with ${found}.`;
  }
  const lifted = `the queen in row ${rowName(board, row - 1)} is lifted.`;
  return row === board.size
    ? `To look for another solution, ${lifted}`
    : `Row ${rowName(board, row)} has no square left to try, so ${lifted}`;
}

export function sentenceFor(board: Board, state: SearchState): string {
  const { row, column, attackerRow, queens } = state;
  switch (state.kind) {
    case 'start':
      return `The board is empty, and the search begins at ${squareName(board, { row: 0, column: 0 })}.`;
    case 'place':
      return `${subject(board, row, column)} is safe, so a queen is placed there.`;
    case 'reject': {
      const how = queens[attackerRow - 1] === column ? 'from above' : 'diagonally';
      return rejection(board, subject(board, row, column), attackerRow, how);
    }
    case 'retreat':
      return retreat(board, state);
    case 'solution':
      return `Solution ${formatNumber(state.solutions)} is found: ${writeColumns(board, queens)}.`;
  }
}

/** About as long as any on this board. The page keeps room for it, so that nothing moves. */
export function longestSentence(board: Board): string {
  const { size } = board;
  const numbered = { size, labels: 'numbers' } as const;
  const columns = Array.from({ length: size }, (_, index) => index + 1);
  const solution = `Solution 1,000 is found: ${writeColumns(board, columns)}.`;
  const rejected = rejection(numbered, subject(numbered, size, size), size, 'from above');
  return solution.length > rejected.length ? solution : rejected;
}
