// The published counts, shown beside ours for comparison. They are never the source of a result.

import { PUBLISHED_DIGITS } from '../../../build/wasm/constants.ts';

/** All solutions, from n = 1 on. */
export const PUBLISHED_TOTALS: readonly bigint[] = PUBLISHED_DIGITS.map(BigInt);

export function publishedTotal(size: number): bigint | undefined {
  return PUBLISHED_TOTALS[size - 1];
}
