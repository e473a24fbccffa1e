import { lookAhead } from '../families/look-ahead.ts';
import { capitalised, inWords, placeInRow } from '../words.ts';

export default lookAhead({
  label: 'Fewest options first',
  choosesRows: true,
  placeSentence(board, state) {
    const { choices } = state.figures;
    const left = choices === 1 ? 'one square left' : `the fewest squares left (${choices})`;
    const row = capitalised(inWords(board, state.row));
    return `${row} has ${left}, and a queen goes on ${placeInRow(board, state)}.`;
  },
  chooseRow: 'row = min(free,  # the fewest squares\n        key=lambda r: len(free[r]))',
});
