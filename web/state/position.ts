import type { Position } from '../../build/wasm/play.cjs';

export function emptyBoard(size: number): Position {
  return { size, queens: [], blocked: [] };
}

export function isEmpty({ queens, blocked }: Position): boolean {
  return queens.length + blocked.length === 0;
}
