// Counts the genuinely different solutions of finished counts. That is a search of its own, which
// takes seconds from n=24 on, so the total is shown without waiting for it.

import type { SavedCount } from '../../clients/count/saved-counts.ts';
import { loadCount, saveCount } from '../../clients/count/store.ts';
import { countUnique } from '../../clients/count/workers.ts';
import { Task } from '../../ui/task.ts';
import type { View } from '../view.ts';
import type { CountController } from './controller.ts';

export class UniqueSearches {
  readonly #view: View;
  readonly #counts: CountController;
  readonly #bySize = new Map<number, Task>();

  constructor(view: View, counts: CountController) {
    this.#view = view;
    this.#counts = counts;
  }

  running(size: number): boolean {
    return this.#bySize.get(size)?.goal !== undefined;
  }

  /** Keeps the result with the saved count. Does nothing for a shard, a table or a position. */
  start({ key, spec, total }: SavedCount): void {
    const { size, kind } = spec.plan;
    if (total === undefined || kind !== 'total' || this.running(size)) return;
    const task = new Task(this.#view, (error) => this.#counts.problems.set(spec.key, error));
    this.#bySize.set(size, task);
    task.run('Counting', async ({ signal }) => {
      const unique = await countUnique(size, total, signal);
      const stored = await loadCount(key);
      if (stored) await saveCount(key, { ...stored, unique });
      await this.#counts.refresh();
    });
  }

  stop(): void {
    for (const task of this.#bySize.values()) task.cancel();
  }
}
