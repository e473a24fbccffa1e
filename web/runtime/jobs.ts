// The workers that every widget on the page shares. Counts have their own, so nothing here waits
// behind one.
import type { Program, Service } from './program.ts';
import { RestartingWorker, type Job } from './restarting-worker.ts';
import { WorkerPool } from './worker-pool.ts';

export { holdWorkers, releaseWorkers } from './worker-pool.ts';
export { service } from './program.ts';

const pools = new Map<Program, WorkerPool<RestartingWorker>>();

/**
 * Runs a job in a worker that it has to itself meanwhile, as `RestartingWorker.run` does. Jobs take
 * turns in one worker, unless one of them is slow.
 */
export function runJob<Methods, T>(
  service: Service<Methods>,
  job: Job<Methods, T>,
  signal?: AbortSignal,
): Promise<T> {
  const { program } = service;
  const pool = pools.get(program) ?? new WorkerPool(() => new RestartingWorker(program));
  pools.set(program, pool);
  return pool.use({ limit: 1, urgent: true, signal }, (worker) => worker.run(service, job, signal));
}
