// Asks a worker for one solution of a large board, or for about how many there are.
import { runJob, service } from '../runtime/jobs.ts';
import { search } from '../runtime/modules.ts';
import type { LargeService, LargeSolution, Sampling } from '../worker/search/large.ts';

export function findLargeSolution(
  { n, seed, staircase }: { n: number; seed: number; staircase: boolean },
  signal?: AbortSignal,
): Promise<LargeSolution> {
  const large = service<LargeService>(search, 'large');
  return runJob(large, (remote) => remote.solution(n, seed, staircase), signal);
}

export interface SamplingOptions {
  readonly seed: number;
  /** In all. Unless given, as many as take about a second. */
  readonly samples?: number | undefined;
  /** An estimate from the same size and seed, to go on from. */
  readonly from?: Sampling | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Ever sharper estimates of the count, about twenty a second. */
export async function* sampleCount(
  n: number,
  { seed, samples, from, signal }: SamplingOptions,
): AsyncGenerator<Sampling, void> {
  const large = service<LargeService>(search, 'large');
  for (let last = from; !last || last.samples < (samples ?? last.usual);) {
    const soFar = last ?? { samples: 0, value: 0, squares: 0 };
    last = await runJob(large, (remote) => remote.sample(n, seed, soFar, samples), signal);
    yield last;
  }
}
