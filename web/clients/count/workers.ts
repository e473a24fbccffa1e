// The workers that count. They serve no other tab, so nothing waits behind a long count.

import { runJob, service } from '../../runtime/jobs.ts';
import type { BatchResult, PlanSpec } from '../../runtime/ledger.ts';
import { core, type Core } from '../../runtime/modules.ts';
import { platform } from '../../runtime/platform.ts';
import { RestartingWorker, StartFailure, type Job } from '../../runtime/restarting-worker.ts';
import { WorkerPool } from '../../runtime/worker-pool.ts';
import type { CountService } from '../../worker/core/count.ts';
import { ExecutorStopped, type Executor } from './executor.ts';

const counting = service<CountService>(core, 'count');

export const countWorkers = new WorkerPool(() => new RestartingWorker(core));

/** Up to here a count is over before a second worker has started. */
export const QUICK_SIZE = 14;

/** What a worker takes beside its counter: its thread, its script and its copy of the module. */
const WORKER_BYTES = 16 * 2 ** 20;

/** Once the browser has no room for more workers, so many are ended to leave some for other work. */
const SPARE_WORKERS = 8;

const FEWER_WORKERS = 'Not every worker could start. The count goes on with those that did.';

const ALL_UNITS = 2 ** 32 - 1;

/** One for each core, as far as memory allows. */
export function defaultWorkers(kernel: Core, size: number): number {
  const fit = Math.floor(platform.memoryBudget() / (kernel.counterMemory(size) + WORKER_BYTES));
  return Math.max(1, Math.min(platform.cores(), fit));
}

/** Milliseconds of work: one batch, in the worker that the other tabs have already started. */
function quickExecutor(plan: PlanSpec): Executor {
  return {
    engine: 'cpu',
    name: 'Worker 1',
    batchUnits: () => ALL_UNITS,
    count: (ranges, signal) => runJob(counting, (remote) => remote.count(plan, ranges), signal),
  };
}

/** `workers` executors. Each takes a worker for one batch, which is done again if the worker dies. */
export function cpuExecutors(plan: PlanSpec, workers: number): Executor[] {
  if (workers === 1 && plan.size <= QUICK_SIZE && plan.kind === 'total') {
    return [quickExecutor(plan)];
  }
  // The page's thread hears at most 250 answers a second, however many workers there are.
  const batchSeconds = Math.max(0.1, workers / 250);
  const limit = Math.max(workers, platform.cores());
  let counted = false;
  let running = workers;
  let mostRunning = workers;

  function stop(): never {
    running--;
    countWorkers.closeIdle();
    throw new ExecutorStopped(FEWER_WORKERS);
  }

  async function count(
    ranges: Uint32Array,
    signal: AbortSignal,
    first: boolean,
  ): Promise<BatchResult> {
    if (running > mostRunning) stop();
    try {
      return await countWorkers.use({ limit, urgent: first && !counted, signal }, (worker) => {
        counted = true;
        return worker.run(counting, (remote) => remote.count(plan, ranges), signal);
      });
    } catch (error) {
      if (!(error instanceof StartFailure) || running === 1) throw error;
      mostRunning = running > 2 * SPARE_WORKERS ? running - 1 - SPARE_WORKERS : running;
      stop();
    }
  }

  return Array.from({ length: workers }, (_, index) => ({
    engine: 'cpu',
    name: `Worker ${index + 1}`,
    batchUnits: (lasting) => lasting(batchSeconds),
    count: (ranges, signal) => count(ranges, signal, index === 0),
  }));
}

function runAlone<T>(job: Job<CountService, T>, signal?: AbortSignal): Promise<T> {
  const request = { limit: platform.cores(), urgent: true, signal };
  return countWorkers.use(request, (worker) => worker.run(counting, job, signal));
}

/** The seconds that one worker needs for the plan. It takes about a tenth of a second. */
export function estimateSeconds(plan: PlanSpec, signal?: AbortSignal): Promise<number> {
  return runAlone((remote) => remote.estimate(plan), signal);
}

/** How many of the `total` solutions differ by more than turning and flipping. */
export function countUnique(size: number, total: bigint, signal?: AbortSignal): Promise<bigint> {
  const job: Job<CountService, bigint> = (remote) => remote.unique(size, total);
  return size <= QUICK_SIZE ? runJob(counting, job, signal) : runAlone(job, signal);
}
