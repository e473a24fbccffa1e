import { lookAhead } from '../families/look-ahead.ts';
import { WORDS } from '../words.ts';

export default lookAhead({
  placeSentence: WORDS.lookAhead.strikes,
  chooseRow: 'row = min(free)  # the topmost',
});
