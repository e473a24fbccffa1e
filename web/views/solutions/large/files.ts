// A large solution as text and as pictures.

import { PNG_PIXELS, type Picture, type PictureFormat } from '../../../share/picture.ts';
import { blankCanvas, pngOf } from '../../../share/raster.ts';
import { formatNumber } from '../../../state/numbers.ts';
import { colourValue, type Colour, type Scheme } from '../../../ui/palette.ts';
import { paint, type Scene } from './painting.ts';
import { linesInView } from './viewport.ts';

export type Shown = Omit<Scene, 'colour'>;

export function csvOf(columns: Int32Array): string {
  return `row,column\n${Array.from(columns, (column, row) => `${row + 1},${column}\n`).join('')}`;
}

export function describe({ columns, viewport: { k, x, y } }: Shown): string {
  const size = formatNumber(columns.length);
  const lines = (shift: number): string => {
    const [from, to] = linesInView(columns.length, k, shift);
    return `${formatNumber(from + 1)} to ${formatNumber(to)}`;
  };
  const part = k > 1 ? ` In view: rows ${lines(y)}, columns ${lines(x)}.` : '';
  return `${size} queens on a ${size} by ${size} board, no two attacking.${part}`;
}

/** The whole board, with a dot for each queen. */
function svgOf(columns: Int32Array, colour: Scene['colour']): string {
  const size = columns.length;
  const dots = Array.from(columns, (column, row) => `M${column} ${row + 1}h0`).join('');
  const dot = Math.max(0.8, Math.min(0.012 * size, 0.4 * Math.sqrt(size))).toFixed(1);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox=".5 .5 ${size} ${size}" width="640" height="640">
<rect x=".5" y=".5" width="100%" height="100%" fill="${colour('light-square')}"/>
<path stroke="${colour('queen')}" stroke-width="${dot}" stroke-linecap="round" d="${dots}"/></svg>`;
}

function painted(scene: Scene): Blob {
  const context = blankCanvas(PNG_PIXELS, PNG_PIXELS);
  paint(context, scene);
  return pngOf(context);
}

/** A PNG is of the part in view. */
export function largePicture(shown: Shown, format: PictureFormat, scheme: Scheme): Picture {
  const colour = (name: Colour): string => colourValue(name, scheme);
  const blob =
    format === 'png'
      ? painted({ ...shown, colour })
      : new Blob([svgOf(shown.columns, colour)], { type: 'image/svg+xml' });
  const file = new File([blob], `${shown.columns.length}-queens.${format}`, { type: blob.type });
  const whole = { ...shown, viewport: { k: 1, x: 0, y: 0 } };
  return { file, description: describe(format === 'png' ? shown : whole) };
}
