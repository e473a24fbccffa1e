// The table of sizes: those that are counted, and those that would take under a minute.

import { html, nothing, type TemplateResult } from 'lit';

import { publishedTotal } from '../../clients/count/published.ts';
import { QUICK_SIZE } from '../../clients/count/workers.ts';
import { totalPlan } from '../../runtime/ledger.ts';
import { formatNumber } from '../../state/numbers.ts';
import { icon } from '../../ui/icons.ts';
import { formatEstimate, formatTime } from '../../ui/times.ts';
import type { CountController } from './controller.ts';
import { A_MINUTE, secondsLeft, takesAtLeast } from './estimates.ts';
import { formatShare } from './words.ts';

export type CountSize = (size: number) => void;

export function allSizes(counts: CountController): number[] {
  return Array.from({ length: counts.maxSize }, (_, index) => index + 1);
}

/** Whether the size belongs under "Long counts". */
export function isLong(counts: CountController, size: number): boolean {
  if (size <= QUICK_SIZE || counts.result(size)) return false;
  return takesAtLeast(counts, totalPlan(size), A_MINUTE);
}

/** The estimate and the button for a size that is not counted yet. */
export function offer(counts: CountController, size: number, countSize: CountSize): TemplateResult {
  const spec = counts.wholeSpec(size);
  const session = counts.running(spec);
  if (session) return html`counting, ${formatShare(session.progress?.fraction ?? 0)}`;
  if (counts.otherTabs.running.includes(spec.key)) return html`counting elsewhere`;
  const verb = counts.unfinished(spec) ? 'Resume' : 'Count';
  const seconds = secondsLeft(counts, spec);
  return html`<span class="muted">${seconds === undefined ? '' : formatEstimate(seconds)}</span>
    <button class="link" aria-label="${verb} n=${size}" @click=${() => countSize(size)}>
      ${verb}
    </button>`;
}

function verdict(size: number, total: bigint): TemplateResult | typeof nothing {
  const published = publishedTotal(size);
  if (published === undefined) return nothing;
  return published === total
    ? html`<span class="agrees" role="img" aria-label="agrees with the published count"
        >${icon('check')}</span
      >`
    : html`<b class="disagrees">published: ${formatNumber(published)}</b>`;
}

function cells(counts: CountController, size: number, countSize: CountSize): TemplateResult {
  const result = counts.result(size);
  if (!result) {
    return html`<td class="offer" colspan="3">
      ${size > QUICK_SIZE ? offer(counts, size, countSize) : '…'}
    </td>`;
  }
  return html`<td>${formatNumber(result.total)}${verdict(size, result.total)}</td>
    <td>${result.unique === undefined ? '…' : formatNumber(result.unique)}</td>
    <td class="muted time">${result.imported ? 'from files' : formatTime(result.elapsedMs)}</td>`;
}

export function sizesTable(
  counts: CountController,
  chosen: number,
  countSize: CountSize,
): TemplateResult {
  const row = (size: number): TemplateResult =>
    html`<tr aria-current=${size === chosen ? 'true' : nothing}>
      <th scope="row">${size}</th>
      ${cells(counts, size, countSize)}
    </tr>`;
  return html`<div class="scroll" role="region" aria-label="Counts by size" tabindex="0">
    <table class="sizes counted">
      <caption class="muted small">
        A tick marks a count that agrees with the published one.
      </caption>
      <thead>
        <tr>
          <th scope="col">n</th>
          <th scope="col">All solutions</th>
          <th scope="col">Genuinely different</th>
          <th scope="col">Time</th>
        </tr>
      </thead>
      <tbody>
        ${allSizes(counts)
          .filter((size) => !isLong(counts, size))
          .map(row)}
      </tbody>
    </table>
  </div>`;
}
