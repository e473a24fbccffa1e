import { formatNumber } from '../../../state/numbers.ts';
import { repair } from '../families/repair.ts';
import { inWords, placeInRow } from '../words.ts';

export default repair({
  label: 'Min-conflicts',
  key: 'Each square’s attackers, from the other rows.',

  moveSentence(board, state) {
    const { row, column, scores, figures } = state;
    const queen = `The attacked queen in ${inWords(board, row)}`;
    if (figures.fromColumn === column) {
      return `${queen} stays: no square of her row has fewer attackers.`;
    }
    const attackers = scores[(row - 1) * board.size + column - 1];
    return `${queen} moves to ${placeInRow(board, state)}, which has the fewest attackers (${attackers}).`;
  },

  stuckSentence: ({ figures }) =>
    `After ${formatNumber(figures.moves ?? 0)} moves it may be going round in circles, so it leaves this board.`,

  imports: 'from random import choice, random',
  program: () => `def repair():
    moves = 0
    while attacked():
        if moves == 20 * N:
            return False # @stuck
        moves += 1
        row = choice(attacked())
        col = min(LINES, key=lambda c:
            (attackers(row, c), random()))
        queens[row] = col # @move
    return True # @solution`,
});
