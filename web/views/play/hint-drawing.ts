// A hint on the board: first where to look, and then why.
import type { Hint } from '../../../build/wasm/play.cjs';
import type { Board, Link, Mark, Shade, Square, Tone } from '../../ui/board-model.ts';

function lineShade(size: number, isRow: boolean, index: number, tone: Tone): Shade[] {
  return Array.from({ length: size }, (_, at) => ({
    ...(isRow ? { row: index, column: at } : { row: at, column: index }),
    tone,
  }));
}

function frame(at: Square, tone: Tone): Mark {
  return { ...at, shape: 'frame', tone };
}

/** What to add to the board. */
export function hintDrawing(
  { kind, square, lineIsRow, line, forced, attacks }: Hint,
  told: 'where' | 'why',
  size: number,
): Pick<Board, 'queens' | 'marks' | 'shaded' | 'lines'> {
  if (kind !== 'forced' && kind !== 'guess' && kind !== 'crossOut') {
    return told === 'where'
      ? { shaded: lineShade(size, true, square.row, 'accent') }
      : { marks: [frame(square, 'clash')] };
  }
  if (told === 'where') {
    return forced.length > 0
      ? { marks: [frame(square, 'accent')] }
      : { shaded: lineShade(size, lineIsRow, line, 'accent') };
  }
  const tone = kind === 'crossOut' ? 'clash' : 'accent';
  return {
    shaded: lineShade(size, lineIsRow, line, tone),
    queens: [square, ...forced].map((at) => ({ ...at, ghost: true, accent: true })),
    marks: [
      frame(square, tone),
      ...attacks.map(({ to }): Mark => ({ ...to, shape: 'dot', tone: 'clash' })),
    ],
    lines: attacks.map((attack): Link => ({ ...attack, dashed: true })),
  };
}
