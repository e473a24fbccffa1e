import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import {
  holdWorkers,
  WorkerPool,
  releaseWorkers,
  type Request,
} from '../../web/runtime/worker-pool.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const workers: { closed: boolean }[] = [];
  const pool = new WorkerPool(() => {
    const worker = { closed: false, close: () => void (worker.closed = true) };
    workers.push(worker);
    return worker;
  });
  const started: string[] = [];
  const job = (name: string, ms: number, request: Partial<Request> = {}) =>
    pool.use({ limit: 2, urgent: false, ...request }, () => {
      started.push(name);
      return new Promise((resolve) => setTimeout(resolve, ms));
    });
  const alive = () => workers.filter((worker) => !worker.closed).length;
  return { pool, workers, started, job, alive };
}

test('many jobs share the workers that the limit allows', async () => {
  const { workers, started, job } = setUp();
  for (const name of 'abcdefghij') void job(name, 100, { urgent: true });
  await vi.advanceTimersByTimeAsync(500);
  expect(started.join('')).toBe('abcdefghij');
  expect(workers).toHaveLength(2);
});

test('an urgent job does not wait behind long ones, and others do', async () => {
  const { started, job } = setUp();
  for (const name of ['long', 'longer', 'patient']) void job(name, 60_000);
  void job('urgent', 60_000, { urgent: true });
  await vi.advanceTimersByTimeAsync(1000);
  expect(started).toEqual(['long', 'longer', 'urgent']);
});

test('a job that is cancelled while it waits never starts', async () => {
  const { started, job } = setUp();
  const stop = new AbortController();
  void job('first', 100, { limit: 1 });
  const cancelled = job('second', 100, { limit: 1, signal: stop.signal });
  stop.abort(new Error('stopped'));
  await expect(cancelled).rejects.toThrow('stopped');
  await vi.advanceTimersByTimeAsync(1000);
  expect(started).toEqual(['first']);
});

test('idle workers end, all but one while they are held', async () => {
  const { pool, job, alive } = setUp();
  holdWorkers(pool);
  void Promise.all([job('a', 10), job('b', 10)]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(alive()).toBe(1);
  releaseWorkers(pool);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(alive()).toBe(0);
});
