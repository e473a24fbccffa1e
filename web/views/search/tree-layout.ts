// Places a window of the search tree: a level for each queen to be placed, the branches side by
// side in the order of the search, and each queen midway above those tried below her.

import type { Position } from '../../../build/wasm/search.cjs';
import type { Tree } from '../../worker/search/search.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type PlacedNode = Tree['nodes'][number] &
  Point & {
    /** Path data for the line from her parent. */
    readonly edge: string;
    readonly isTip: boolean;
  };

export interface TreeShape {
  readonly size: number;
  readonly levels: number;
  /** The row of each level, from 0. Undefined if that differs from one branch to another. */
  readonly rows: readonly number[] | undefined;
}

export interface TreeLayout {
  readonly root: Point;
  readonly nodes: readonly PlacedNode[];
  /** The distance between neighbouring branches. */
  readonly pitch: number;
}

/** A chart grows with the reader's text. At the usual size, its units are pixels. */
export const UNITS_PER_EM = 16;

/** The strip for the row numbers, and the space at the right. */
export const GUTTER = 22;
const MARGIN = 4;
const ROOT_Y = 6;
const WIDEST_PITCH = 56;
/** Enough for every branch of the whole search on the 8 by 8 board. */
export const OVERVIEW_BRANCHES = 740;
const FEWEST_BRANCHES = 16;
/** Room under the last level for a solution's crown. */
const FOOT = 28;

export function treeShape({ size, queens }: Position, choosesRows: boolean): TreeShape {
  const rows = Array.from({ length: size }, (_, row) => row).filter(
    (row) => !queens.some((queen) => queen.row === row),
  );
  return { size, levels: rows.length, rows: choosesRows ? undefined : rows };
}

export function levelHeight(size: number): number {
  return Math.max(21, Math.min(40, Math.floor(232 / size)));
}

export function levelY(size: number, depth: number): number {
  return ROOT_Y + 22 + (depth - 1) * levelHeight(size);
}

export function treeHeight({ size, levels }: TreeShape): number {
  return levelY(size, Math.max(levels, 1)) + FOOT;
}

/** The least pitch at which the beads can be read: each has a column, or else a square. */
export function legiblePitch({ size, rows }: TreeShape): number {
  if (!rows) return size < 10 ? 24 : 37;
  return size < 10 ? 12.5 : 17;
}

/** The branches up to the first solution if they fit, so that those make one whole picture. */
export function closeUpBranches(shape: TreeShape, width: number, toFirstSolution: number): number {
  const fitting = Math.floor((width - GUTTER - MARGIN) / legiblePitch(shape));
  return Math.max(2, Math.min(fitting, Math.max(toFirstSolution, FEWEST_BRANCHES)));
}

export function curve(from: Point, to: Point): string {
  const middle = (from.y + to.y) / 2;
  const numbers = [from.x, middle, to.x, middle, to.x, to.y].map((value) => value.toFixed(1));
  return `M${from.x.toFixed(1)} ${from.y.toFixed(1)}C${numbers.join(' ')}`;
}

export function layOutTree({ nodes }: Tree, { size }: TreeShape, width: number): TreeLayout {
  // Nodes come in the order of the search, so a queen's branches are those from the one that is
  // current when she is placed.
  const isTip = nodes.map((_, index) => nodes[index + 1]?.parent !== index);
  let branch = isTip.filter(Boolean).length;
  const room = width - GUTTER - MARGIN;
  const pitch = Math.min(room / branch, WIDEST_PITCH);
  const left = GUTTER + (room - pitch * branch) / 2;

  // Backwards, children are met before their parent, and from right to left.
  const spans = new Map<number, { first: number; last: number }>();
  const xOf = (index: number): number => {
    const { first = 0, last = 0 } = spans.get(index) ?? {};
    return (first + last) / 2;
  };
  for (const [index, { parent }] of [...nodes.entries()].reverse()) {
    if (isTip[index]) {
      const x = left + (--branch + 0.5) * pitch;
      spans.set(index, { first: x, last: x });
    }
    spans.set(parent, { first: xOf(index), last: spans.get(parent)?.last ?? xOf(index) });
  }

  const pointOf = (index: number, depth: number): Point => {
    return { x: xOf(index), y: depth === 0 ? ROOT_Y : levelY(size, depth) };
  };
  return {
    root: pointOf(-1, 0),
    pitch,
    nodes: nodes.map((node, index) => {
      const point = pointOf(index, node.depth);
      const edge = curve(pointOf(node.parent, node.depth - 1), point);
      return { ...node, ...point, edge, isTip: isTip[index] === true };
    }),
  };
}
