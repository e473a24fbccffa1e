// A challenge and the player's queens, with the way back and forth through their changes.
import type { Position } from '../../../build/wasm/play.cjs';
import type { Square } from '../../ui/board-model.ts';

export interface Setup {
  /** The fixed queens and the blocked squares. It is all that a link holds. */
  readonly challenge: Position;
  /** The player's queens, oldest first. */
  readonly moves: readonly Square[];
}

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

export class Game {
  #past: Setup[] = [];
  #future: Setup[] = [];
  #now: Setup;

  constructor(challenge: Position) {
    this.#now = { challenge, moves: [] };
  }

  get challenge(): Position {
    return this.#now.challenge;
  }

  get moves(): readonly Square[] {
    return this.#now.moves;
  }

  /** All that is on the board, the fixed queens first. */
  get position(): Position {
    return { ...this.challenge, queens: [...this.challenge.queens, ...this.moves] };
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  apply(change: Partial<Setup>): void {
    this.#past.push(this.#now);
    this.#future = [];
    this.#now = { ...this.#now, ...change };
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Setup[], to: Setup[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.#now);
    this.#now = next;
  }
}
