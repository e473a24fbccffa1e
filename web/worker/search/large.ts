// One solution of a large board, and about how many there are.

import { transfer } from 'comlink';

import type { Samples } from '../../../build/wasm/search.cjs';
import { LEAST_SAMPLES } from '../../runtime/limits.ts';
import type { Search } from '../../runtime/modules.ts';

export interface LargeSolution {
  /** Each row's column, from 1. Empty if there is no solution. */
  readonly columns: Int32Array;
  /** To find it and to check it. */
  readonly elapsedMs: number;
}

export interface Sampling extends Samples {
  /** One standard error of `value`. */
  readonly error: number;
  /** The samples that take about a second. */
  readonly usual: number;
}

export interface LargeService {
  solution(size: number, seed: number, staircase: boolean): LargeSolution;
  /** Adds a twentieth of the usual samples, or enough to tell the error, and stops short at `most`. */
  sample(size: number, seed: number, soFar: Samples, most: number | undefined): Sampling;
}

export default function largeService(kernel: Search): LargeService {
  return {
    solution(size, seed, staircase) {
      const start = performance.now();
      const columns = kernel.largeSolution(size, seed, staircase);
      return transfer({ columns, elapsedMs: performance.now() - start }, [columns.buffer]);
    },

    sample(size, seed, soFar, most) {
      const usual = kernel.usualSamples(size);
      const slice = Math.max(Math.ceil(usual / 20), LEAST_SAMPLES - soFar.samples);
      const more = Math.min(slice, (most ?? usual) - soFar.samples);
      const samples = kernel.sharpened(soFar, size, seed, more);
      return { ...samples, error: kernel.standardError(samples), usual };
    },
  };
}
