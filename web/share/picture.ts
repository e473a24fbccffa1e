// A board as a picture file.
import type { Theme } from '../state/state.ts';
import { describeDrawing } from '../ui/board-model.ts';
import { boardSvg } from '../ui/board-svg.ts';
import type { Scheme } from '../ui/palette.ts';
import { pngOf, rasterise } from './raster.ts';
import type { Picture, PictureFormat, Snapshot } from './snapshot.ts';

export const PNG_PIXELS = 1200;

export function schemeOf(theme: Theme): Scheme {
  if (theme !== 'auto') return theme;
  return matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
}

/** `name` is without its extension. */
export function pictureFile(
  svg: string,
  name: string,
  format: PictureFormat,
  pixels = PNG_PIXELS,
): File {
  const blob =
    format === 'png' ? pngOf(rasterise(svg, pixels)) : new Blob([svg], { type: 'image/svg+xml' });
  return new File([blob], `${name}.${format}`, { type: blob.type });
}

export function altTextOf({ board, caption }: Snapshot): string {
  return [board && describeDrawing(board), caption].filter(Boolean).join(' ');
}

/** In the theme's colours. Undefined if no board is on show. */
export function pictureOf(snapshot: Snapshot, format: PictureFormat): Picture | undefined {
  const { board, largeBoard, caption, state } = snapshot;
  const scheme = schemeOf(state.theme);
  if (!board) return largeBoard?.picture(format, scheme);
  const description = altTextOf(snapshot);
  const svg = boardSvg(board, { scheme, caption, title: description });
  return { file: pictureFile(svg, `${board.size}-queens`, format), description };
}
