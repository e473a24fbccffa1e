import { clashesInWords, repair } from '../families/repair.ts';
import { inWords, placeInRow } from '../words.ts';

const PERCENT = new Intl.NumberFormat('en-US', { style: 'percent', maximumSignificantDigits: 2 });

export default repair({
  label: 'Simulated annealing',
  key: 'The clashes that each move would add.',
  writeScore: (rise) => (rise > 0 ? `+${rise}` : String(rise).replace('-', '−')),

  moveSentence(board, state) {
    const { clashesBefore = 0, chance = 0 } = state.figures;
    const rise = state.clashes.length - clashesBefore;
    const move = `The queen in ${inWords(board, state.row)} moves to ${placeInRow(board, state)}`;
    if (rise < 0) return `${move}, since that removes ${clashesInWords(-rise)}.`;
    if (rise === 0) return `${move}, since that is no worse.`;
    return `${move} although that adds ${clashesInWords(rise)}: the chance was ${PERCENT.format(chance ** rise)}.`;
  },

  stuckSentence: ({ clashes }) =>
    `It has frozen with ${clashesInWords(clashes.length)}: it is now too cold to take a worse move.`,

  totals: ({ figures: { temperature = 0 } }) => ({ Temperature: temperature.toFixed(3) }),

  imports: 'from math import exp\nfrom random import choice, random',
  program: () => `def repair(pace=8 * N * N):
    tries = 0
    while attacked():
        if tries == 8 * pace:
            return False # @stuck
        tries += 1
        temp = 1 / (2 + tries / pace)
        row = choice(LINES)
        old = queens[row]
        col = choice(list(set(LINES) - {old}))
        rise = (attackers(row, col)
                - attackers(row, old))
        if random() >= exp(-rise / temp):
            continue  # never, if no worse
        queens[row] = col # @move
    return True # @solution`,
});
