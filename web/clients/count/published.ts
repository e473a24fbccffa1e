// The published counts, shown beside ours for comparison. They are never the source of a result.

/** All solutions, for n = 1 to 27 (OEIS A000170). Nobody has published Q(28). */
export const PUBLISHED_TOTALS: readonly bigint[] = [
  1n,
  0n,
  0n,
  2n,
  10n,
  4n,
  40n,
  92n,
  352n,
  724n,
  2680n,
  14200n,
  73712n,
  365596n,
  2279184n,
  14772512n,
  95815104n,
  666090624n,
  4968057848n,
  39029188884n,
  314666222712n,
  2691008701644n,
  24233937684440n,
  227514171973736n,
  2207893435808352n,
  22317699616364044n,
  234907967154122528n,
];

export function publishedTotal(size: number): bigint | undefined {
  return PUBLISHED_TOTALS[size - 1];
}
