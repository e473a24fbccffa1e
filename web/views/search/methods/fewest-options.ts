import { lookAhead } from '../families/look-ahead.ts';
import { WORDS } from '../words.ts';

export default lookAhead({
  choosesRows: true,
  placeSentence(board, state) {
    const triedBefore = ~state.closed & ((1 << (state.column - 1)) - 1);
    return triedBefore
      ? WORDS.lookAhead.nextSquare(board, state)
      : WORDS.lookAhead.fewest(board, state, state.figures.choices ?? 0);
  },
  chooseRow: 'row = min(free,  # the fewest squares\n        key=lambda r: len(free[r]))',
});
