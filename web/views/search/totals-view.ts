import { html, type TemplateResult } from 'lit';

import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import type { SearchState } from '../../worker/search/search.ts';

/** The running totals, set against the ways to put a queen in each row. */
export function totalsView(size: number, state: SearchState | undefined): TemplateResult {
  const { placed = 0, rejected = 0, retreats = 0, solutions = 0 } = state ?? {};
  const total = (name: string, value: number): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd>${formatNumber(value)}</dd>
    </div>`;

  const ways = BigInt(size) ** BigInt(size);
  const tries = BigInt(placed + rejected);
  const ratio = tries > 0n ? ways / tries : 0n;
  return html`<div class="totals figures">
    <dl>
      ${total('Queens placed', placed)} ${total('Squares rejected', rejected)}
      ${total('Retreats', retreats)} ${total('Solutions', solutions)}
    </dl>
    <p class="against small">
      <strong>${formatNumber(tries)}</strong>
      <span class="muted">${tries === 1n ? 'square' : 'squares'} tried so far, against</span>
      <strong>${formatNumber(ways)}</strong>
      <span class="muted">
        ${size === 1 ? 'way' : 'ways'} to put a queen in each row (<span
          role="math"
          aria-label="${size} to the power ${size}"
          >${size}<sup>${size}</sup></span
        >)
      </span>
      <span class="ratio"
        >${ratio > 1n ? `One try for every ${formatQuantity(ratio, 'way')}` : ''}</span
      >
    </p>
  </div>`;
}
