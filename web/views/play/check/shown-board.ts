// An answer's board, drawn over the position that was given.
import type { Position } from '../../../../build/wasm/play.cjs';
import type { Play } from '../../../runtime/modules.ts';
import { emptyBoard } from '../../../state/position.ts';
import type { Board, Square } from '../../../ui/board-model.ts';
import { boardOf } from '../play-board.ts';
import { holds } from '../squares.ts';

const among = (squares: readonly Square[]) => (square: Square) => holds(squares, square);

/** While a new verdict is awaited, the board on show may still be of another size. */
function laidOver(answer: Position, set: Position | undefined) {
  const given = set?.size === answer.size ? set : emptyBoard(answer.size);
  return {
    given,
    added: answer.queens.filter((queen) => !among(given.queens)(queen)),
    blocked: [...given.blocked, ...answer.blocked.filter((at) => !among(given.blocked)(at))],
  };
}

/** The given position is the challenge. The other queens become the player's own, free to move. */
export function gameFrom(
  answer: Position,
  set: Position | undefined,
): { challenge: Position; moves: Square[] } {
  const { given, added, blocked } = laidOver(answer, set);
  const free = (queen: Square): boolean => !among(blocked)(queen);
  const challenge = { ...given, blocked: blocked.filter((at) => !among(given.queens)(at)) };
  return { challenge, moves: added.filter(free) };
}

/** A given queen that the answer lacks is a ghost. */
export function shownBoard(answer: Position, set: Position | undefined, rules: Play): Board {
  const { given, added, blocked } = laidOver(answer, set);
  const kept = given.queens.filter(among(answer.queens));
  const gone = given.queens.filter((queen) => !kept.includes(queen));
  const position = { size: answer.size, queens: [...kept, ...added], blocked };
  const review = rules.review(position);
  const board = boardOf(
    position,
    { ...review, solved: review.solved && gone.length === 0 },
    kept.length,
  );
  const ghosts = gone.map((at) => ({ ...at, ghost: true }));
  return { ...board, queens: [...(board.queens ?? []), ...ghosts] };
}
