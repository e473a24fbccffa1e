// The head of the Count tab: the question for the size chosen, and its answer or the way to one.

import { html, nothing, type TemplateResult } from 'lit';

import { publishedTotal } from '../../clients/count/published.ts';
import type { CountSpec } from '../../clients/count/saved-counts.ts';
import { QUICK_SIZE } from '../../clients/count/workers.ts';
import { MAX_APPROXIMATED_SIZE, MAX_COUNT_SIZE } from '../../runtime/limits.ts';
import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import { errorNotice } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { formatTime } from '../../ui/times.ts';
import type { CountController } from './controller.ts';
import { countControls } from './count-controls.ts';
import { A_MINUTE, A_WEEK, takesAtLeast } from './estimates.ts';
import { saveFileButton } from './save-file.ts';
import { comparePublished, wrappingNumber } from './words.ts';

function differentOnes(
  counts: CountController,
  spec: CountSpec,
  total: bigint,
  unique?: bigint,
): TemplateResult {
  if (total === 0n) return html`Wherever they stand, two of them attack each other.`;
  if (unique !== undefined) {
    const verb = unique === 1n ? 'is' : 'are';
    return total === 1n
      ? html`One queen has nobody to quarrel with.`
      : html`<b>${formatNumber(unique)}</b> ${verb} genuinely different; the rest are turned or
          flipped copies.`;
  }
  const searching = counts.uniques.running(spec.plan.size);
  const saved = counts.answered(spec);
  const toggle = (): void => {
    if (searching) counts.uniques.stop();
    else if (saved) counts.uniques.start(saved);
  };
  return html`${searching ? 'Counting the genuinely different ones…' : nothing}
    <button class="link" @click=${toggle}>
      ${searching ? 'Leave that for later' : 'Count the genuinely different ones'}
    </button>`;
}

function question(size: number): TemplateResult {
  const queens = size === 1 ? 'queen' : 'queens';
  return html`<h2>How many ways are there for ${formatNumber(size)}&nbsp;${queens}?</h2>`;
}

const UNKNOWN = html`<p class="total unknown" aria-hidden="true">?</p>`;

/** For a size that few readers could wait for. */
function publishedView(size: number): TemplateResult {
  const total = publishedTotal(size);
  if (total === undefined) {
    return html`${UNKNOWN}
      <p>No count has been published for this size.</p>`;
  }
  return html`<p class="total long published">${wrappingNumber(total)}</p>
    <p>That is the published count (OEIS A000170). It was not counted here.</p>`;
}

function compareSecondCount(counts: CountController, size: number, total: bigint): string {
  const [, second] = counts.savedTotals(size);
  if (second?.total === undefined) return '';
  return second.total === total
    ? 'A second count, by another method, agrees.'
    : `A second count, by another method, does not agree: it gave ${formatNumber(second.total)}.`;
}

function totalView(counts: CountController, spec: CountSpec): TemplateResult {
  const { size } = spec.plan;
  const result = counts.result(size);
  if (!result) {
    // A small size is counted in a moment, and its lines should then move nothing.
    const room = html`<p class="different"></p>
      <p class="provenance small"></p>`;
    return html`${UNKNOWN} ${size > QUICK_SIZE ? nothing : room}`;
  }
  const { total, unique, elapsedMs, imported } = result;
  const digits = formatNumber(total);
  return html`<p class="total ${digits.length > 14 ? 'long' : ''}">${wrappingNumber(total)}</p>
    <p class="different">${differentOnes(counts, spec, total, unique)}</p>
    <p class="provenance muted small">
      ${imported ? 'Added up from result files.' : `Counted here in ${formatTime(elapsedMs, 'under ')}.`}
      ${comparePublished(size, total)} ${compareSecondCount(counts, size, total)}
    </p>`;
}

export function wholeAnswer(
  counts: CountController,
  spec: CountSpec,
  recount: () => void,
  approximation: TemplateResult,
): TemplateResult {
  const { size } = spec.plan;
  const outOfReach = !counts.result(size) && takesAtLeast(counts, spec.plan, A_WEEK);
  const controls = outOfReach
    ? countControls(counts, spec, 'Count them anyway', '')
    : countControls(counts, spec, 'Count them');
  const long = !counts.result(size) && takesAtLeast(counts, spec.plan, A_MINUTE);
  return html`${question(size)} ${outOfReach ? publishedView(size) : totalView(counts, spec)}
  ${
    size > QUICK_SIZE
      ? controls
      : html`<div class="row" part="controls">
            <button part="button" @click=${recount}>${icon('reset')} Count again</button>
          </div>
          ${errorNotice(counts.problems.get(spec.key)?.message)}`
  }
  ${long ? approximation : nothing}`;
}

/** For a size past those that can be counted. */
export function uncountedAnswer(
  size: number,
  approximation: TemplateResult,
  choose: (size: number) => void,
): TemplateResult {
  const sampled = size <= MAX_APPROXIMATED_SIZE;
  const nearest = sampled ? MAX_COUNT_SIZE : MAX_APPROXIMATED_SIZE;
  const goTo = html`<button class="link" @click=${() => choose(nearest)}>
    Use size ${nearest}
  </button>`;
  return html`${question(size)}
  ${
    sampled
      ? html`<p>Nobody has counted them, but they can be estimated.</p>
          ${approximation}
          <p class="small muted">Exact counts go up to size ${nearest}. ${goTo}</p>`
      : html`${UNKNOWN}
          <p part="status">Nobody knows. Estimates here go up to size ${nearest}. ${goTo}</p>`
  }`;
}

/** A shard never shows a number of solutions: only the merged parts give one. */
export function shardAnswer(
  counts: CountController,
  spec: CountSpec,
  leave: () => void,
): TemplateResult {
  const saved = counts.finished(spec);
  return html`<h2>
      Part ${formatNumber(spec.part)} of ${formatNumber(spec.parts)} of the count for
      ${formatQuantity(spec.plan.size, 'queen')}
    </h2>
    <p>
      ${
        saved
          ? 'This part is finished. The result is partial: save its file and pass it to whoever merges the parts.'
          : 'This count is shared among several computers. Your result will be partial: the total comes when the files of all parts are merged.'
      }
    </p>
    <p class="muted small">
      Its plan is <code>${spec.plan.name}</code>, as that of every other part must be.
      ${spec.share === 0 ? `This part is empty: the count has work for only ${formatQuantity(spec.blocks, 'part')}.` : ''}
    </p>
    ${saved ? html`<div>${saveFileButton(saved.spec, saved.file, 'Save the result file', 'primary')}</div>` : nothing}
    ${countControls(counts, spec, 'Count this part')}
    <p class="small">
      <button class="link" @click=${leave}>Count the whole board instead</button>
    </p>`;
}
