// The board of a game, with all that can be drawn over it.
import type { Review } from '../../../build/wasm/play.cjs';
import type { Board, Mark, Shade, Square } from '../../ui/board-model.ts';
import type { Game } from './game.ts';
import type { Advice } from './hint-controller.ts';
import { hintDrawing } from './hint-drawing.ts';
import { boardOf } from './panel.ts';
import { holds, squareAt } from './squares.ts';
import { brief } from './words.ts';

type Layer = Pick<Board, 'queens' | 'marks' | 'shaded' | 'lines'>;

export function withLayer(board: Board, layer: Layer): Board {
  return {
    ...board,
    queens: [...(board.queens ?? []), ...(layer.queens ?? [])],
    marks: [...(board.marks ?? []), ...(layer.marks ?? [])],
    shaded: [...(board.shaded ?? []), ...(layer.shaded ?? [])],
    lines: [...(board.lines ?? []), ...(layer.lines ?? [])],
  };
}

/** Undefined unless the square is free and has been counted. */
export function solutionsThrough(
  square: Square,
  game: Game,
  { attacked }: Review,
  { through }: Advice,
): bigint | undefined {
  if (!through) return undefined;
  const { size, queens, blocked } = game.position;
  const taken = [queens, blocked, attacked, game.crosses].some((some) => holds(some, square));
  return taken ? undefined : through[square.row * size + square.column];
}

export function playBoard(game: Game, review: Review, advice: Advice, shading: boolean): Board {
  const { position, challenge } = game;
  const crosses = review.solved ? [] : game.crosses;
  const counts = (advice.through ?? []).flatMap((_, index) => {
    const at = squareAt(index, position.size);
    const count = solutionsThrough(at, game, review, advice);
    return count === undefined ? [] : [{ at, count }];
  });
  const most = Math.max(1, ...counts.map(({ count }) => Number(count)));
  const attacked = shading && !review.solved ? review.attacked : [];
  const board: Board = {
    ...boardOf(position, review, challenge.queens.length),
    marks: [
      ...attacked
        .filter((at) => !holds(crosses, at))
        .map((at): Mark => ({ ...at, shape: 'dot', tone: 'clash' })),
      ...crosses.map((at): Mark => ({ ...at, shape: 'cross' })),
    ],
    shaded: [
      ...attacked.map((at): Shade => ({ ...at, tone: 'clash', strength: 0.5 })),
      ...counts.map(({ at, count }): Shade => ({
        ...at,
        tone: 'accent',
        strength: Number(count) / most,
      })),
    ],
    notes: counts.map(({ at, count }) => ({ ...at, text: brief(count) })),
  };
  const { hint, told } = advice;
  return hint && told ? withLayer(board, hintDrawing(hint, told, position.size)) : board;
}
