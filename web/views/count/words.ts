// Shares, names and comparisons as the Count tab words them.

import { html, type TemplateResult } from 'lit';

import type { CountProgress } from '../../clients/count/progress.ts';
import { publishedTotal } from '../../clients/count/published.ts';
import type { CountSpec } from '../../clients/count/saved-counts.ts';
import { formatNumber, formatQuantity } from '../../state/numbers.ts';

/** Rounded down, so that 100% means finished. */
export function formatShare(fraction: number): string {
  const tenths = Math.floor(fraction * 1000);
  return `${String(tenths < 100 ? tenths / 10 : Math.floor(tenths / 10))}%`;
}

/** A long number that may break after a comma, and nowhere else. */
export function wrappingNumber(value: bigint): TemplateResult[] {
  return (formatNumber(value).match(/\d+,?/g) ?? []).map((group) => html`${group}<wbr />`);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "2 workers", or with a GPU "2 workers 12%, Acme 3000 (GPU) 88%". */
export function describeExecutors({ takers }: CountProgress): string {
  const workers = takers.filter((taker) => taker.engine === 'cpu');
  const processor = formatQuantity(workers.filter(({ active }) => active).length, 'worker');
  const gpus = takers.filter((taker) => taker.engine === 'gpu');
  if (gpus.length === 0) return workers.length > 0 ? processor : '';
  const sum = (some: typeof takers): number => some.reduce((all, { units }) => all + units, 0);
  const share = (some: typeof takers): string => formatShare(sum(some) / Math.max(1, sum(takers)));
  return [
    ...(workers.length > 0 ? [`${processor} ${share(workers)}`] : []),
    ...gpus.map((gpu) => `${gpu.name} (GPU${gpu.active ? '' : ', stopped'}) ${share([gpu])}`),
  ].join(', ');
}

export function comparePublished(size: number, total: bigint): string {
  const published = publishedTotal(size);
  if (published === undefined) return 'No count has been published for this size.';
  return published === total
    ? 'It agrees with the published count.'
    : `It does not agree with the published count, ${formatNumber(published)}.`;
}

/** "queens-22-part-3-of-12", "queens-18-table-3". */
export function fileStem({ plan, part, parts }: CountSpec): string {
  const table = plan.kind === 'table' ? ['table', plan.tableRows] : [];
  const shard = parts > 1 ? ['part', part, 'of', parts] : [];
  return ['queens', plan.size, ...table, ...shard].join('-');
}
