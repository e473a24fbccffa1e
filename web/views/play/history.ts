// The way back and forth through the changes of a value.

export type Way = 'undo' | 'redo';

export class History<T> {
  /** Oldest first. */
  readonly steps: T[];
  /** The index of the present one. */
  at: number;

  constructor(steps: T[], at = steps.length - 1) {
    this.steps = steps;
    this.at = at;
  }

  get now(): T {
    return this.steps[this.at] as T;
  }

  push(next: T): void {
    this.steps.splice(++this.at, Infinity, next);
  }

  can(way: Way): boolean {
    return way === 'undo' ? this.at > 0 : this.at < this.steps.length - 1;
  }

  /** False if there is nowhere to go. */
  travel(way: Way): boolean {
    if (!this.can(way)) return false;
    this.at += way === 'undo' ? -1 : 1;
    return true;
  }
}
