// The script API for solutions. A solution is the column of each row's queen, from 1, top row first.
import { fetchCensus, fetchNumber, fetchPage, type SeekOptions } from '../clients/solutions.ts';
import { checkWhole, MAX_LISTED_SIZE } from '../runtime/limits.ts';
import { loadCore, type Core } from '../runtime/modules.ts';
import { checkNames } from './option-names.ts';

export type { SeekOptions };

export interface SolutionsOptions extends SeekOptions {
  /** Only the first of each family that turning and flipping make of one another. */
  readonly unique?: boolean;
  /** The number of the solution to start from: 1 unless given. */
  readonly from?: number;
}

export interface Identity {
  /** The solution's place among all of its size, from 1. */
  readonly number: number;
  readonly total: bigint;
  /** Its family's place among the genuinely different ones, from 1. */
  readonly uniqueNumber: number;
  readonly uniqueTotal: bigint;
}

const PAGE = 500;
const LAST_NUMBER = 999_999_999;

function checkSolution(kernel: Core, list: readonly number[]): void {
  if (!Array.isArray(list) || !Array.from(list).every((column) => column === (column | 0))) {
    throw new TypeError('A solution must be an array of whole numbers, such as [2, 4, 1, 3].');
  }
  const fault = kernel.solutionFault(list);
  if (fault) throw new RangeError(fault);
}

/** The solutions of a size from 1 to 16, in order. Only a few hundred are held at a time. */
export async function* solutions(
  n: number,
  options: SolutionsOptions = {},
): AsyncGenerator<number[], void> {
  checkNames(options, ['unique', 'from', 'signal', 'onProgress']);
  const { unique = false, from = 1 } = options;
  checkWhole(n, 'The size', 1, MAX_LISTED_SIZE);
  checkWhole(from, 'The option “from”', 1, LAST_NUMBER);
  for (let first = from; ; first += PAGE) {
    const page = await fetchPage({ n, unique }, first, PAGE, options);
    for (const list of page) {
      options.signal?.throwIfAborted();
      yield list;
    }
    if (page.length < PAGE) return;
  }
}

/** Where a solution of a size up to 16 stands in the two lists. */
export async function identifySolution(
  list: readonly number[],
  options: SeekOptions = {},
): Promise<Identity> {
  checkNames(options, ['signal', 'onProgress']);
  const kernel = await loadCore();
  checkSolution(kernel, list);
  const n = list.length;
  checkWhole(n, 'The size', 1, MAX_LISTED_SIZE);
  const part = (index: number): SeekOptions => ({
    signal: options.signal,
    onProgress: (share) => options.onProgress?.((index + share) / 3),
  });
  const { all: total, unique: uniqueTotal } = await fetchCensus(n, part(0));
  const number = await fetchNumber(list, false, part(1));
  return { number, total, uniqueNumber: await fetchNumber(list, true, part(2)), uniqueTotal };
}

/** The different solutions that turning and flipping make of this one, itself first. */
export async function relatives(list: readonly number[]): Promise<number[][]> {
  const kernel = await loadCore();
  checkSolution(kernel, list);
  const images = kernel.solutionRelatives(list);
  return [...new Map(images.map((image) => [image.join(), image])).values()];
}
