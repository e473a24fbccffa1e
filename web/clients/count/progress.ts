// What a count tells its caller as it goes.

import type { Ledger } from '../../runtime/ledger.ts';
import type { Engine, Executor } from './executor.ts';

export interface TakerProgress {
  readonly engine: Engine;
  readonly name: string;
  /** The units that it has counted. */
  readonly units: number;
  /** False once it has dropped out. */
  readonly active: boolean;
}

/** One finished batch. Times are from the start of the count. */
export interface Span {
  /** An index into `takers`. */
  readonly taker: number;
  readonly startMs: number;
  readonly endMs: number;
  readonly units: number;
}

export interface CountProgress {
  /** From 0 to 1. It falls only if a GPU's work is voided. */
  readonly fraction: number;
  readonly unitsDone: number;
  readonly units: number;
  readonly elapsedMs: number;
  /** Undefined until there is a speed to go by. */
  readonly remainingMs: number | undefined;
  /** For each block of the plan, from 0 (not begun) to 255 (finished). */
  readonly blocks: Uint8Array;
  /** Every worker or GPU that has joined, in the order in which they did. */
  readonly takers: readonly TakerProgress[];
  /** The batches finished since the last report. */
  readonly spans: readonly Span[];
  /** Sentences for the reader on anything unusual so far, such as a GPU that was lost. */
  readonly notices: readonly string[];
}

/** Until then the speed is mostly that of starting workers. */
const SETTLING_MS = 400;

/** Keeps the record from which reports are made. */
export class ProgressRecorder {
  readonly #start = performance.now();
  readonly #executors: TakerProgress[] = [];
  readonly #notices: string[] = [];
  #spans: Span[] = [];

  get activeExecutors(): number {
    return this.#executors.filter(({ active }) => active).length;
  }

  elapsedMs(): number {
    return performance.now() - this.#start;
  }

  /** Returns the executor's index. */
  join({ engine, name }: Executor): number {
    return this.#executors.push({ engine, name, units: 0, active: true }) - 1;
  }

  leave(executor: number, voided: boolean): void {
    this.#change(executor, ({ units }) => ({ active: false, units: voided ? 0 : units }));
  }

  record(executor: number, units: number, seconds: number): void {
    const endMs = this.elapsedMs();
    this.#spans.push({
      taker: executor,
      startMs: Math.max(0, endMs - seconds * 1000),
      endMs,
      units,
    });
    this.#change(executor, (before) => ({ units: before.units + units }));
  }

  notify(notice: string): void {
    if (notice && !this.#notices.includes(notice)) this.#notices.push(notice);
  }

  report(ledger: Ledger): CountProgress {
    const { done, units } = ledger.progress();
    const elapsedMs = this.elapsedMs();
    const secondsLeft = elapsedMs < SETTLING_MS ? undefined : ledger.secondsLeft(elapsedMs / 1000);
    const spans = this.#spans;
    this.#spans = [];
    return {
      fraction: done === units ? 1 : done / units,
      unitsDone: done,
      units,
      elapsedMs,
      remainingMs: done === units ? 0 : secondsLeft && secondsLeft * 1000,
      blocks: ledger.blockFill(),
      takers: [...this.#executors],
      spans,
      notices: [...this.#notices],
    };
  }

  #change(index: number, change: (before: TakerProgress) => Partial<TakerProgress>): void {
    const before = this.#executors[index];
    if (before) this.#executors[index] = { ...before, ...change(before) };
  }
}
