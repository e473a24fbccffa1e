// Lists of squares.
import type { Square } from '../../ui/board-model.ts';

function same(a: Square, b: Square): boolean {
  return a.row === b.row && a.column === b.column;
}

export function holds(squares: readonly Square[], square: Square): boolean {
  return squares.some((other) => same(other, square));
}

export function without(squares: readonly Square[], square: Square): Square[] {
  return squares.filter((other) => !same(other, square));
}

export function toggled(squares: readonly Square[], square: Square): Square[] {
  return holds(squares, square) ? without(squares, square) : [...squares, square];
}

export function indexOf({ row, column }: Square, size: number): number {
  return row * size + column;
}

/** The square at an index that counts row by row. */
export function squareAt(index: number, size: number): Square {
  return { row: Math.floor(index / size), column: index % size };
}

/** Each queen's column, from 1, top row first. */
export function columnsOf(queens: readonly Square[]): number[] {
  return [...queens].sort((a, b) => a.row - b.row).map(({ column }) => column + 1);
}
