// Paints a large solution on a canvas: a haze from afar, then dots, then squares with crowns.

import { formatNumber } from '../../../state/numbers.ts';
import { GUTTER, QUEEN_PATH } from '../../../ui/board-drawing.ts';
import { FONTS, type Colour } from '../../../ui/palette.ts';
import { linesInView, placeOf, type Viewport } from './viewport.ts';

type Context = CanvasRenderingContext2D;

export interface Scene {
  /** Each row's column, from 1. */
  readonly columns: Int32Array;
  readonly viewport: Viewport;
  /** The row, from 0, whose queen has a ring. */
  readonly marked: number | undefined;
  readonly colour: (name: Colour) => string;
}

/** With no more lines than these in view, the squares are drawn, and then the crowns. */
export const MOST_CHEQUERED = 120;
const MOST_CROWNED = 48;
/** With more queens than this in view, a dot each would take too long, and be under a pixel. */
const MOST_DOTS = 12_000;

function chequer(context: Context, { columns, viewport, colour }: Scene, side: number): void {
  const size = columns.length;
  const { k, x, y } = viewport;
  const square = (k / size) * side;
  const [[top, bottom], [left, right]] = [linesInView(size, k, y), linesInView(size, k, x)];
  context.beginPath();
  for (let row = top; row < bottom; row++) {
    // a1 is dark, as on a chessboard.
    for (let column = left + ((size - 1 - row + left) % 2); column < right; column += 2) {
      context.rect(x * side + column * square, y * side + row * square, square, square);
    }
  }
  context.globalAlpha = Math.min(1, (MOST_CHEQUERED - size / k) / (MOST_CHEQUERED - MOST_CROWNED));
  context.fillStyle = colour('dark-square');
  context.fill();
  context.globalAlpha = 1;
}

/** Each pixel is as dark as it has queens, set against what it would have if they lay evenly. */
function haze(context: Context, { columns, viewport, colour }: Scene, side: number): void {
  const pixels = Math.min(Math.round(side), 800);
  const { k, x, y } = viewport;
  const square = (k / columns.length) * pixels;
  const ink = 255 * Math.min(1, (0.3 * (k * pixels) ** 2) / columns.length);
  const image = new ImageData(pixels, pixels);
  const { data } = image;
  const [top, bottom] = linesInView(columns.length, k, y);
  for (let row = top; row < bottom; row++) {
    const across = x * pixels + ((columns[row] ?? 0) - 0.5) * square;
    if (across < 0 || across >= pixels) continue;
    const alpha =
      4 * (Math.floor(y * pixels + (row + 0.5) * square) * pixels + Math.floor(across)) + 3;
    data[alpha] = (data[alpha] ?? 0) + ink;
  }
  const layer = new OffscreenCanvas(pixels, pixels).getContext('2d');
  if (!layer) return;
  layer.putImageData(image, 0, 0);
  layer.globalCompositeOperation = 'source-in';
  layer.fillStyle = colour('queen');
  layer.fillRect(0, 0, pixels, pixels);
  context.drawImage(layer.canvas, 0, 0, side, side);
}

/** The rows of the queens in view, or nothing if they are too many to draw one by one. */
function queensInView({ columns, viewport: { k, x, y } }: Scene): number[] | undefined {
  const [top, bottom] = linesInView(columns.length, k, y);
  const [left, right] = linesInView(columns.length, k, x);
  const rows: number[] = [];
  for (let row = top; row < bottom; row++) {
    const column = columns[row] ?? 0;
    if (column > left && column <= right && rows.push(row) > MOST_DOTS) return undefined;
  }
  return rows;
}

function queens(context: Context, scene: Scene, side: number): void {
  const { columns, viewport, marked, colour } = scene;
  const rows = queensInView(scene);
  if (!rows) return haze(context, scene, side);
  const lines = columns.length / viewport.k;
  const square = side / lines;
  const radius = Math.max(0.4 * square, side * Math.min(0.006, 0.2 / Math.sqrt(rows.length)));
  const crown = lines <= MOST_CROWNED ? new Path2D(QUEEN_PATH) : undefined;
  for (const row of rows) {
    const [x, y] = placeOf(columns, row, viewport);
    context.fillStyle = colour(row === marked ? 'accent' : 'queen');
    if (crown) {
      context.save();
      context.transform(
        square / 100,
        0,
        0,
        square / 100,
        x * side - square / 2,
        y * side - square / 2,
      );
      context.fill(crown);
      context.restore();
    } else {
      context.beginPath();
      context.arc(x * side, y * side, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

function ring(context: Context, { columns, viewport, marked, colour }: Scene, side: number): void {
  if (marked === undefined) return;
  const [x, y] = placeOf(columns, marked, viewport);
  context.beginPath();
  context.arc(
    x * side,
    y * side,
    side * Math.max(0.02, (0.62 * viewport.k) / columns.length),
    0,
    2 * Math.PI,
  );
  for (const [name, width] of [
    ['light-square', 0.012],
    ['accent', 0.006],
  ] as const) {
    context.strokeStyle = colour(name);
    context.lineWidth = width * side;
    context.stroke();
  }
}

/** Round numbers, as close as they can stand. The rows' read upwards, so that long ones fit. */
function coordinates(context: Context, { columns, viewport, colour }: Scene, side: number): void {
  const size = columns.length;
  const margin = context.canvas.width - side;
  const square = (viewport.k / size) * side;
  context.font = `${0.56 * margin}px ${FONTS.font}`;
  context.fillStyle = colour('muted');
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const room = 1.25 * context.measureText(formatNumber(size)).width;
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, room / square)));
  const spacing = decade * ([1, 2, 5].find((times) => times * decade * square >= room) ?? 10);
  for (const axis of ['x', 'y'] as const) {
    const [from, to] = linesInView(size, viewport.k, viewport[axis]);
    for (let line = Math.ceil((from + 1) / spacing) * spacing; line <= to; line += spacing) {
      const along = viewport[axis] * side + (line - 0.5) * square;
      const text = formatNumber(line);
      const half = context.measureText(text).width / 2;
      if (along < half || along > side - half) continue;
      context.save();
      context.translate(axis === 'x' ? along : -margin / 2, axis === 'x' ? -margin / 2 : along);
      if (axis === 'y' && size > 99) context.rotate(-Math.PI / 2);
      context.fillText(text, 0, 0);
      context.restore();
    }
  }
}

/** Fills the canvas, which is square. The coordinates take `gutter`, a share of its width. */
export function paint(context: Context, scene: Scene, gutter = GUTTER): void {
  const { width } = context.canvas;
  const margin = Math.round(width * gutter);
  const side = width - margin;
  context.save();
  context.clearRect(0, 0, width, width);
  context.fillStyle = scene.colour('paper');
  context.fillRect(0, 0, width, width);
  context.translate(margin, margin);
  coordinates(context, scene, side);
  context.beginPath();
  context.rect(0, 0, side, side);
  context.clip();
  context.fillStyle = scene.colour('light-square');
  context.fill();
  if (scene.columns.length / scene.viewport.k < MOST_CHEQUERED) chequer(context, scene, side);
  queens(context, scene, side);
  ring(context, scene, side);
  context.strokeStyle = scene.colour('edge');
  context.lineWidth = side / 200;
  context.strokeRect(0, 0, side, side);
  context.restore();
}
