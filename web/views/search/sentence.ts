// One plain sentence for a step.

import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import type { SearchState } from '../../worker/search/search.ts';

function retreatSentence(size: number, { row, finished, solutions }: SearchState): string {
  if (finished) {
    const found = solutions === 0 ? 'no solution' : formatQuantity(solutions, 'solution');
    return `The last queen is lifted and the search is over, with ${found}.`;
  }
  const lifted = `the queen in row ${String(row)} is lifted.`;
  return row === size
    ? `To look for another solution, ${lifted}`
    : `Row ${String(row + 1)} has no square left to try, so ${lifted}`;
}

export function sentenceFor(size: number, state: SearchState): string {
  const { column, attackerRow, queens } = state;
  const square = `Row ${String(state.row)}, column ${String(column)}`;
  switch (state.kind) {
    case 'start':
      return 'The board is empty, and the search begins at row 1, column 1.';
    case 'place':
      return `${square} is safe, so a queen is placed there.`;
    case 'reject': {
      const how = queens[attackerRow - 1] === column ? 'from above' : 'diagonally';
      return `${square} is rejected: the queen in row ${String(attackerRow)} attacks it ${how}.`;
    }
    case 'retreat':
      return retreatSentence(size, state);
    case 'solution':
      return `Solution ${formatNumber(state.solutions)} is found: ${queens.join(' ')}.`;
  }
}
