// A board as SVG text, from script. docs/api.md is the reference.
import { unlessAborted } from '../runtime/abort.ts';
import { checkWhole } from '../runtime/limits.ts';
import { oneOf } from '../state/readers.ts';
import { boardSvg as svgOf } from '../ui/board-svg.ts';
import { diagramOf, type Diagram } from './diagram.ts';
import { checkNames } from './option-names.ts';
import { SWITCHES } from './reading.ts';

export interface BoardSvgOptions extends Diagram {
  /** `light` by default. */
  readonly theme?: 'light' | 'dark' | undefined;
  /** In pixels: 640 by default. */
  readonly width?: number | undefined;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

const DRAWING = ['coordinates', 'attacks', 'clashes', 'marks', 'label', 'theme', 'width'] as const;

/** What `<n-queens-board>` draws, as a standalone SVG. The position may be in any notation. */
export async function boardSvg(position: string, options: BoardSvgOptions = {}): Promise<string> {
  checkNames(options, ['n', ...SWITCHES, ...DRAWING, 'signal']);
  const { theme = 'light', width = 640 } = options;
  checkWhole(width, 'The width', 1, 100_000);
  const { value: scheme, error } = oneOf(['light', 'dark'], String(theme), 'The theme');
  if (!scheme) throw new RangeError(error);
  const board = await unlessAborted(diagramOf(position, options), options.signal);
  return svgOf(board, { scheme, pixels: width, title: board.description });
}
