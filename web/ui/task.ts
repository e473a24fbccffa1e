// The one way to run work for an element: start it, cancel it, drop a stale result, and redraw.
import type { ReactiveController, ReactiveElement } from 'lit';

export interface Progress {
  /** From 0 to 1. */
  readonly fraction: number;
  readonly steps?: number;
}

export interface TaskOptions {
  /** Aborts when the work is cancelled or replaced, and when the host leaves the page. */
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

/** Most work ends sooner than this, and a bar that flashed by would only distract. */
const SLOW_MS = 300;

/** Runs one piece of work at a time, and redraws its host whenever one of these fields changes. */
export class Task<Goal = string> implements ReactiveController {
  /** What the running work is for. Undefined while nothing runs. */
  goal?: Goal;
  progress?: Progress;
  /** Whether it has run long enough to be worth showing. */
  slow = false;
  /** Why the last work failed. */
  error?: Error;

  readonly #host: ReactiveElement;
  readonly #onError?: (error: Error) => void;
  #running?: AbortController;
  #last?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, onError?: (error: Error) => void) {
    this.#host = host;
    this.#onError = onError;
  }

  /** Cancels the running work first. Once cancelled, this work's result and error are dropped. */
  run<T>(goal: Goal, work: (options: TaskOptions) => Promise<T>, done?: (result: T) => void): void {
    this.cancel();
    this.#last = () => this.run(goal, work, done);
    const { signal } = (this.#running = new AbortController());
    const update = (fields: Partial<Task<Goal>>): void => {
      if (signal.aborted) return;
      Object.assign(this, fields);
      this.#host.requestUpdate();
    };
    this.#host.addController(this);
    this.#timer = setTimeout(() => update({ slow: true }), SLOW_MS);
    update({ goal, error: undefined });
    work({ signal, onProgress: (progress) => update({ progress }) }).then(
      (result) => {
        if (signal.aborted) return;
        this.cancel();
        done?.(result);
      },
      (thrown: unknown) => {
        if (signal.aborted) return;
        this.cancel();
        this.error = thrown instanceof Error ? thrown : new Error(String(thrown));
        this.#onError?.(this.error);
      },
    );
  }

  /** Runs the last work again. */
  readonly retry = (): void => this.#last?.();

  cancel(): void {
    if (!this.#running) return;
    this.#running.abort();
    clearTimeout(this.#timer);
    this.#running = this.goal = this.progress = undefined;
    this.slow = false;
    this.#host.removeController(this);
    this.#host.requestUpdate();
  }

  /** A host that is only being moved is back before the microtask, and its work goes on. */
  hostDisconnected(): void {
    queueMicrotask(() => {
      if (!this.#host.isConnected) this.cancel();
    });
  }
}
