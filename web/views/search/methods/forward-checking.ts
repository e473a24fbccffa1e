import { squareName } from '../../../ui/board-model.ts';
import { lookAhead } from '../families/look-ahead.ts';
import { squareOf } from '../words.ts';

export default lookAhead({
  label: 'Forward checking',
  placeSentence: (board, state) =>
    `A queen on ${squareName(board, squareOf(state))} strikes out the squares that she attacks.`,
  chooseRow: 'row = min(free)  # the topmost',
});
