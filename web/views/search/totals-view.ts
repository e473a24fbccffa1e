import { html, nothing, type TemplateResult } from 'lit';

import { formatNumber } from '../../state/numbers.ts';
import type { SearchState } from '../../worker/search/search.ts';
import type { MethodView } from './method.ts';
import type { Replay } from './replay.ts';
import { WORDS } from './words.ts';

/** The squares tried, set against the ways to put a queen in each row. */
function againstAllWays(size: number, { placed, rejected }: SearchState): TemplateResult {
  const ways = BigInt(size) ** BigInt(size);
  const tries = BigInt(placed + rejected);
  const ratio = tries > 0n ? ways / tries : 0n;
  const power = html`<span role="math" aria-label=${WORDS.power(size)}
    >${size}<sup>${size}</sup></span
  >`;
  return html`<p class="against small">
    <strong>${formatNumber(tries)}</strong>
    <span class="muted">${WORDS.tried(tries)}</span>
    <strong>${formatNumber(ways)}</strong>
    <span class="muted">${WORDS.allWays(size, power)}</span>
    <span class="ratio">${ratio > 1n ? WORDS.ratio(ratio) : ''}</span>
  </p>`;
}

export function totalsView({ size, state, repairs }: Replay, method: MethodView): unknown {
  if (!state) return nothing;
  const total = ([name, value]: [string, number | string]): TemplateResult =>
    html`<div>
      <dt>${WORDS.totals[name as keyof typeof WORDS.totals]}</dt>
      <dd>${typeof value === 'number' ? formatNumber(value) : value}</dd>
    </div>`;
  return html`<div class="totals figures">
    <dl>${Object.entries(method.totals(state)).map(total)}</dl>
    ${repairs ? nothing : againstAllWays(size, state)}
  </div>`;
}
