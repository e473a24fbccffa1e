// Runs the lesser searches that the state names: for the genuinely different solutions of a
// finished count, which takes seconds from n=24 on, and for an estimate by sampling.
import type { ReactiveElement } from 'lit';

import { loadCount, saveCount } from '../../clients/count/store.ts';
import { countUnique } from '../../clients/count/workers.ts';
import { sampleCount } from '../../clients/large.ts';
import { randomSeed } from '../../runtime/random.ts';
import { Task } from '../../ui/task.ts';
import { savedTotals } from './facts.ts';
import { SAMPLING, type CountState, type Send } from './state.ts';

/** One press samples for about so long, unless it is stopped. */
const SAMPLING_MS = 10_000;

export class Searches {
  readonly #host: ReactiveElement;
  readonly #send: Send;
  readonly #refresh: () => Promise<void>;
  readonly #uniques = new Map<number, Task<number>>();
  readonly #sampling: Task<number>;
  readonly #seed = randomSeed();

  /** `refresh` reads the saved counts again. */
  constructor(host: ReactiveElement, send: Send, refresh: () => Promise<void>) {
    [this.#host, this.#send, this.#refresh] = [host, send, refresh];
    this.#sampling = new Task(host, (error) => send({ type: 'failed', key: SAMPLING, error }));
  }

  /** Starts what the state names and is not running, and ends what it no longer names. */
  follow(state: CountState): void {
    for (const [size, task] of this.#uniques) if (!state.searching.includes(size)) task.cancel();
    for (const size of state.searching)
      if (!this.#uniques.get(size)?.goal) this.#search(size, state);
    if (state.sampling === undefined) this.#sampling.cancel();
    else if (state.sampling !== this.#sampling.goal) this.#sample(state.sampling, state);
  }

  /** Keeps the result with the saved count. */
  #search(size: number, state: CountState): void {
    const end = (): void => this.#send({ type: 'search', size, on: false });
    const [saved] = savedTotals(state, size);
    if (saved?.total === undefined) return end();
    const { key, spec, total } = saved;
    const task = new Task<number>(this.#host, (error) => {
      end();
      this.#send({ type: 'failed', key: spec.key, error });
    });
    this.#uniques.set(size, task);
    const search = async ({ signal }: { signal: AbortSignal }): Promise<void> => {
      const unique = await countUnique(size, total, signal);
      const stored = await loadCount(key);
      if (stored) await saveCount(key, { ...stored, unique });
      await this.#refresh();
    };
    task.run(size, search, end);
  }

  #sample(size: number, { samplings }: CountState): void {
    const sample = async ({ signal }: { signal: AbortSignal }): Promise<void> => {
      const until = performance.now() + SAMPLING_MS;
      const options = { seed: this.#seed, samples: 1e9, from: samplings[size], signal };
      for await (const sampling of sampleCount(size, options)) {
        this.#send({ type: 'sampled', size, sampling });
        if (performance.now() > until) return;
      }
    };
    this.#sampling.run(size, sample, () => this.#send({ type: 'sample', size: undefined }));
  }
}
