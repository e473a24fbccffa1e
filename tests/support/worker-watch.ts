// Lets a test see a page's workers, end them, and hold a count at a point of its choosing, so that
// no test races a count against the clock.
import type { Page } from '@playwright/test';

export interface WorkerWatch {
  readonly alive: Set<Worker>;
  started: number;
  /** The size of each batch's board, in the order sent. */
  readonly batches: number[];
  /** Lets this many more batches of the watched size through, and holds back the rest. */
  allow(batches: number): void;
  /** Called with the worker that each batch of the watched size has gone to. */
  onBatch?: (worker: Worker) => void;
}

declare global {
  var watch: WorkerWatch;
}

function install({ size, allowed }: { size: number; allowed: number }): void {
  const held: (() => void)[] = [];
  let budget = allowed;
  const watch: WorkerWatch = {
    alive: new Set(),
    started: 0,
    batches: [],
    allow(batches) {
      budget = batches;
      for (const send of held.splice(0)) send();
    },
  };
  globalThis.watch = watch;
  globalThis.Worker = class extends Worker {
    constructor(address: string | URL, options?: WorkerOptions) {
      super(address, options);
      watch.alive.add(this);
      watch.started++;
    }

    override terminate(): void {
      watch.alive.delete(this);
      super.terminate();
    }

    override postMessage(message: { argumentList?: { value: unknown }[] }): void {
      const [topic, method, plan] = message.argumentList?.map(({ value }) => value) ?? [];
      const board =
        topic === 'count' && method === 'count' ? (plan as { size: number }).size : undefined;
      if (board === size && budget-- <= 0) {
        held.push(() => this.postMessage(message));
        return;
      }
      super.postMessage(message);
      if (board) watch.batches.push(board);
      if (board === size) watch.onBatch?.(this);
    }
  };
}

/** Infinity would not survive the trip into the page. */
const ALL = Number.MAX_SAFE_INTEGER;

/** Applies to every later load of the page. */
export async function watchWorkers(page: Page, size = 0, allowed = ALL): Promise<void> {
  await page.addInitScript(install, { size, allowed });
}

export async function allowBatches(page: Page, batches = ALL): Promise<void> {
  await page.evaluate((count) => watch.allow(count), batches);
}

export function workersAlive(page: Page): Promise<number> {
  return page.evaluate(() => watch.alive.size);
}
