import { formatNumber, formatQuantity } from '../../../state/numbers.ts';
import { clashesInWords, repair } from '../families/repair.ts';
import { inWords, placeInRow } from '../words.ts';

export default repair({
  label: 'Hill climbing',
  key: 'The clashes after each move. Framed: the best.',
  goesSideways: true,

  moveSentence(board, state) {
    const { clashesBefore, levelMoves } = state.figures;
    const move = `the queen in ${inWords(board, state.row)} to ${placeInRow(board, state)}`;
    return levelMoves
      ? `No move is better, so a sideways one takes ${move} (${formatNumber(levelMoves)} in a row).`
      : `The best move takes ${move}, and the clashes fall from ${clashesBefore} to ${state.clashes.length}.`;
  },

  stuckSentence({ figures: { bestRise, levelMoves }, clashes }) {
    const left = clashesInWords(clashes.length);
    if (bestRise) return `Every move would make it worse: this is a local minimum, with ${left}.`;
    const after = levelMoves ? `After ${formatQuantity(levelMoves, 'sideways move')}, no` : 'No';
    return `${after} move makes it better: this is a plateau, with ${left}.`;
  },

  imports: 'from random import choice, random',
  program: ({ sideways }) => `def repair(sideways=${sideways}):
    level = 0
    while attacked():
        rise, _, row, col = min(
            (attackers(r, c)
             - attackers(r, queens[r]),
             random(), r, c)  # ties by chance
            for r in LINES for c in LINES
            if c != queens[r])
        level = level + 1 if rise == 0 else 0
        if rise > 0 or level > sideways:
            return False # @stuck
        queens[row] = col # @move
    return True # @solution`,
});
