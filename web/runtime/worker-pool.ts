// A pool of workers that all the widgets of a page share. Each does one job at a time.
import { platform } from './platform.ts';

interface Closable {
  readonly alive?: boolean;
  close(): void;
}

export interface Request {
  /** Start another worker only while fewer than this are busy. */
  readonly limit: number;
  /** For a job that a reader waits for: it goes first, and past the limit if no worker comes free. */
  readonly urgent: boolean;
  readonly signal?: AbortSignal | undefined;
}

interface Waiter<Worker> extends Request {
  readonly grant: (worker: Worker) => void;
}

/** How long an urgent job waits for a worker to come free before it gets a new one. */
const LONGEST_WAIT_MS = 250;

/** How long idle workers are kept for the next job. */
const LINGER_MS = 1500;

const holders = new Set<object>();
const pools = new Set<{ closeIdle(keep: number): void }>();
let lingering: ReturnType<typeof setTimeout> | undefined;

function closeIdleSoon(): void {
  clearTimeout(lingering);
  lingering = platform.setIdleTimeout(() => {
    for (const pool of pools) pool.closeIdle(holders.size > 0 ? 1 : 0);
  }, LINGER_MS);
}

/** Keeps one worker of each pool warm until every holder has let go. */
export function holdWorkers(holder: object): void {
  holders.add(holder);
}

export function releaseWorkers(holder: object): void {
  holders.delete(holder);
  closeIdleSoon();
}

export class WorkerPool<Worker extends Closable> {
  readonly #create: () => Worker;
  readonly #idle: Worker[] = [];
  #queue: Waiter<Worker>[] = [];
  #busy = 0;
  #overdue: ReturnType<typeof setTimeout> | undefined;

  constructor(create: () => Worker) {
    this.#create = create;
    pools.add(this);
  }

  async use<T>(request: Request, job: (worker: Worker) => Promise<T>): Promise<T> {
    const worker = await this.#acquire(request);
    try {
      return await job(worker);
    } finally {
      this.#busy--;
      // The next job gets the last of them, which should be one that is running already.
      if (worker.alive === false) this.#idle.unshift(worker);
      else this.#idle.push(worker);
      this.#serve();
      closeIdleSoon();
    }
  }

  closeIdle(keep = 0): void {
    const surplus = Math.max(0, this.#idle.length - keep);
    for (const worker of this.#idle.splice(0, surplus)) worker.close();
  }

  #acquire(request: Request): Promise<Worker> {
    const { signal } = request;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        signal?.removeEventListener('abort', cancel);
        this.#queue = this.#queue.filter((other) => other !== waiter);
      };
      const cancel = (): void => {
        leave();
        reject(signal?.reason as Error);
      };
      const grant = (worker: Worker): void => {
        leave();
        resolve(worker);
      };
      const waiter = { ...request, grant };
      signal?.addEventListener('abort', cancel);
      this.#queue.push(waiter);
      this.#queue.sort((a, b) => Number(b.urgent) - Number(a.urgent));
      this.#serve();
    });
  }

  #serve(): void {
    for (const waiter of this.#queue) {
      if (this.#idle.length > 0 || this.#busy < waiter.limit) this.#grant(waiter);
    }
    if (!this.#queue[0]?.urgent) return;
    this.#overdue ??= setTimeout(() => {
      this.#overdue = undefined;
      if (this.#queue[0]?.urgent) this.#grant(this.#queue[0]);
      this.#serve();
    }, LONGEST_WAIT_MS);
  }

  #grant(waiter: Waiter<Worker>): void {
    clearTimeout(this.#overdue);
    this.#overdue = undefined;
    this.#busy++;
    waiter.grant(this.#idle.pop() ?? this.#create());
  }
}
