// One challenge, and what the player has done on it.
import type { Position } from '../../../build/wasm/play.cjs';
import type { Square } from '../../ui/board-model.ts';
import { History } from './history.ts';
import { columnsOf } from './squares.ts';

export interface Marks {
  /** The player's queens, oldest first. */
  readonly moves: readonly Square[];
  readonly crosses: readonly Square[];
}

export const NO_MARKS: Marks = { moves: [], crosses: [] };

const MOST_GIVEN = 20;

export class Game {
  /** The fixed queens and the blocked squares. It is all that a link holds. */
  readonly challenge: Position;
  history = new History([NO_MARKS]);
  /** If it is a day's challenge: which, counted from 1 January 1970. */
  day: number | undefined;
  /** Whether its clock has been started. */
  begun = false;
  elapsedMs = 0;
  hints = 0;
  /** The latest solutions that the player was given, as their columns. They count for nothing. */
  given: string[] = [];
  /** When the player last did something, by the calendar. */
  touchedAt = 0;

  constructor(challenge: Position) {
    this.challenge = challenge;
  }

  get moves(): readonly Square[] {
    return this.history.now.moves;
  }

  get crosses(): readonly Square[] {
    return this.history.now.crosses;
  }

  /** All that is on the board, the fixed queens first. */
  get position(): Position {
    return { ...this.challenge, queens: [...this.challenge.queens, ...this.moves] };
  }

  /** Whether the queens on the board are a solution that the player was given. */
  get wasGiven(): boolean {
    return this.given.includes(String(columnsOf(this.position.queens)));
  }

  noteGiven(columns: readonly number[]): void {
    this.given = [...this.given, String(columns)].slice(-MOST_GIVEN);
  }
}
