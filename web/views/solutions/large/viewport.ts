// The part of a large board that is in view. The board is a unit square here, as is the view of it.

/** A point of the board at (u, v) is in the view at (x + k u, y + k v). */
export interface Viewport {
  readonly k: number;
  readonly x: number;
  readonly y: number;
}

export const WHOLE_BOARD: Viewport = { k: 1, x: 0, y: 0 };

/** The first line in view, from 0, and the one after the last. `shift` is the viewport's x or y. */
export function linesInView(size: number, k: number, shift: number): [from: number, to: number] {
  const at = (place: number): number => ((place - shift) / k) * size;
  return [Math.max(0, Math.floor(at(0))), Math.min(size, Math.ceil(at(1)))];
}

/** Where in the view a row's queen is. The row is counted from 0. */
export function placeOf(columns: Int32Array, row: number, { k, x, y }: Viewport): [number, number] {
  const square = k / columns.length;
  return [x + ((columns[row] ?? 0) - 0.5) * square, y + (row + 0.5) * square];
}

/** The row of the queen nearest to a point of the view, if one is within `reach` of it. */
export function nearestQueen(
  columns: Int32Array,
  viewport: Viewport,
  [x, y]: readonly [number, number],
  reach: number,
): number | undefined {
  const square = viewport.k / columns.length;
  const [left, top] = [(x - viewport.x) / square + 0.5, (y - viewport.y) / square - 0.5];
  const rows = reach / square;
  let [nearest, least] = [-1, rows ** 2];
  const end = Math.min(columns.length, top + rows);
  for (let row = Math.max(0, Math.ceil(top - rows)); row < end; row++) {
    const distance = ((columns[row] ?? 0) - left) ** 2 + (row - top) ** 2;
    if (distance < least) [nearest, least] = [row, distance];
  }
  return nearest < 0 ? undefined : nearest;
}
