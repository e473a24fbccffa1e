// About how many solutions there are, from script. docs/api.md is the reference.

import { sampleCount } from '../clients/large.ts';
import { checkWhole, LEAST_SAMPLES, MAX_APPROXIMATED_SIZE, MAX_SEED } from '../runtime/limits.ts';
import { randomSeed } from '../runtime/random.ts';
import { checkNames } from './option-names.ts';

export interface Approximation {
  readonly value: number;
  /** One standard error of `value`. */
  readonly error: number;
}

export interface ApproximateOptions {
  /** The same seed gives the same estimate. By default it is random. */
  readonly seed?: number | undefined;
  /** Four times as many halve the error. By default, as many as take about a second. */
  readonly samples?: number | undefined;
  /** Rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Gets the estimate so far. */
  readonly onProgress?: ((progress: Approximation & { fraction: number }) => void) | undefined;
}

/** An estimate of the number of solutions, by random sampling, for `n` from 1 to 100. */
export async function approximateCount(
  n: number,
  options: ApproximateOptions = {},
): Promise<Approximation> {
  checkNames(options, ['seed', 'samples', 'signal', 'onProgress']);
  const { seed = randomSeed(), samples, signal, onProgress } = options;
  checkWhole(n, 'The size', 1, MAX_APPROXIMATED_SIZE);
  checkWhole(seed, 'The seed', 0, MAX_SEED);
  if (samples !== undefined) checkWhole(samples, 'The number of samples', LEAST_SAMPLES, 1e9);
  let found = { value: 0, error: 0 };
  for await (const sampling of sampleCount(n, { seed, samples, signal })) {
    found = { value: sampling.value, error: sampling.error };
    onProgress?.({ ...found, fraction: sampling.samples / (samples ?? sampling.usual) });
  }
  return found;
}
