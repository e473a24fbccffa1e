// A board as a picture file.
import { describeBoard } from '../ui/board-model.ts';
import { boardSvg } from '../ui/board-svg.ts';
import { FONTS } from '../ui/palette.ts';
import type { Snapshot } from './snapshot.ts';

export type PictureFormat = 'svg' | 'png';

export interface Picture {
  readonly file: File;
  /** What it shows, for alt text. */
  readonly description: string;
}

const PNG_PIXELS = 1200;

function paintShape(context: OffscreenCanvasRenderingContext2D, shape: SVGGraphicsElement): void {
  const attribute = (name: string, otherwise: string): string =>
    shape.getAttribute(name) ?? otherwise;
  const [fill, stroke] = [attribute('fill', 'none'), attribute('stroke', 'none')];
  const { a, b, c, d, e, f } = shape.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
  context.transform(a, b, c, d, e, f);
  context.globalAlpha = Number(attribute('opacity', '1'));
  context.fillStyle = fill;
  context.strokeStyle = stroke;
  context.lineWidth = Number(attribute('stroke-width', '1'));
  context.setLineDash(attribute('stroke-dasharray', '').split(' ').filter(Boolean).map(Number));
  if (shape instanceof SVGTextElement) {
    const size = Number(attribute('font-size', '0'));
    context.font = `${size}px ${FONTS.font}`;
    context.fillText(shape.textContent, 0, size * parseFloat(attribute('dy', '0')));
  } else {
    const path = new Path2D(attribute('d', ''));
    if (fill !== 'none') context.fill(path);
    if (stroke !== 'none') context.stroke(path);
  }
}

/** Painted shape by shape, since a strict policy forbids loading the SVG as an image. */
function rasterise(text: string): Promise<Blob> {
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').querySelector('svg');
  const context = new OffscreenCanvas(PNG_PIXELS, PNG_PIXELS).getContext('2d');
  if (!svg || !context) throw new Error('This browser cannot draw a PNG. Save an SVG instead.');
  const { x, y, width } = svg.viewBox.baseVal;
  context.fillStyle = svg.querySelector('.paper')?.getAttribute('fill') ?? 'white';
  context.fillRect(0, 0, PNG_PIXELS, PNG_PIXELS);
  context.scale(PNG_PIXELS / width, PNG_PIXELS / width);
  context.translate(-x, -y);
  context.textAlign = 'center';
  context.lineCap = context.lineJoin = 'round';
  for (const shape of svg.querySelectorAll<SVGGraphicsElement>('path, text')) {
    context.save();
    paintShape(context, shape);
    context.restore();
  }
  return context.canvas.convertToBlob();
}

/** In the theme's colours. Undefined if no board is on show. */
export async function pictureOf(
  { board, largeBoard, state: { theme } }: Snapshot,
  format: PictureFormat,
): Promise<Picture | undefined> {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const scheme = theme === 'auto' ? system : theme;
  if (!board) return largeBoard?.picture(format, scheme);
  const svg = boardSvg(board, { scheme });
  const blob = format === 'png' ? await rasterise(svg) : new Blob([svg], { type: 'image/svg+xml' });
  const file = new File([blob], `${board.size}-queens.${format}`, { type: blob.type });
  return { file, description: describeBoard(board) };
}
