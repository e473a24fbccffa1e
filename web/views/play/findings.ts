// The checker's verdict on one board or on a list.
import { html, nothing, type TemplateResult } from 'lit';

import type {
  Finding,
  Findings,
  LargeVerdict,
  ListReport,
  Review,
} from '../../../build/wasm/play.cjs';
import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import type { Board } from '../../ui/board-model.ts';
import { button, MOST_CLASHES_SHOWN } from './panel.ts';
import { inBoardTerms } from './words.ts';

export type Verdict = readonly [headline: string, detail: string];

export function boardVerdict({
  size,
  queens,
  solved,
  clashes,
}: Omit<LargeVerdict, 'firstClashes'>): Verdict {
  if (solved) return ['A solution', `${formatQuantity(size, 'queen')}, and no clash.`];
  const placed = `It has ${formatQuantity(queens, 'queen')}`;
  if (clashes === 0)
    return ['No clash, but unfinished', `${placed} of the ${formatNumber(size)} it needs.`];
  return [formatQuantity(clashes, 'clash', 'clashes'), `${placed}, and is not a solution.`];
}

export function listVerdict(boards: number, list: ListReport, largestCompared: number): Verdict {
  const unknown =
    list.compared || list.expected === 'one'
      ? ''
      : ` Missing ones are looked for up to size ${largestCompared}.`;
  if (list.flawless) {
    const complete =
      list.expected === 'unique'
        ? 'Each family is there once.'
        : 'None repeats, and none is missing.';
    const headline =
      boards === 1 ? 'The one board is right' : `All ${formatNumber(boards)} are right`;
    return [headline, list.compared ? complete : `None repeats.${unknown}`];
  }
  const faults = (['wrong', 'repeated', 'missing'] as const)
    .filter((kind) => list.compared || kind !== 'missing')
    .map((kind) => `${formatNumber(list[kind].count)} ${kind}`);
  return [
    `${formatNumber(list.different)} right out of ${formatNumber(boards)}`,
    `${faults.join(', ')}.${unknown}`,
  ];
}

function scroller(label: string, count: number, items: TemplateResult[]): TemplateResult {
  const more = count - items.length;
  return html`<ul class="findings small" aria-label=${label} tabindex="0">
    ${items}
    ${more > 0 ? html`<li class="muted">and ${formatNumber(more)} more: save the findings to see all</li>` : nothing}
  </ul>`;
}

export function clashesView({ clashes }: Review, board: Board): unknown {
  const items = clashes
    .slice(0, MOST_CLASHES_SHOWN)
    .map(({ text }) => html`<li>${inBoardTerms(text, board)}</li>`);
  return items.length > 0 ? scroller('Clashes', clashes.length, items) : nothing;
}

export function largeClashesView({ firstClashes }: LargeVerdict): unknown {
  const items = firstClashes.map((text) => html`<li>${text}</li>`);
  return html`<p class="small muted">
      The board is too large to draw here.${items.length > 0 ? ' Its first clashes are:' : ''}
    </p>
    ${items.length > 0 ? scroller('Clashes', items.length, items) : nothing}`;
}

/** Each finding's name is a button that shows its board. */
export function findingsView(
  list: ListReport,
  board: Board,
  show: (fen: string, name: string) => void,
): unknown {
  const section = (
    title: string,
    { count, first }: Findings,
    nameOf: (found: Finding) => string,
  ) => {
    if (count === 0) return nothing;
    const items = first.map((found) => {
      const name = nameOf(found);
      const lead = found.fen
        ? button(name, show.bind(null, found.fen, name), { kind: 'link' })
        : name;
      return html`<li>
        ${lead}: ${found.fen && found.line > 0 ? inBoardTerms(found.remark, board) : found.remark}
      </li>`;
    });
    return html`<div>
      <p><strong>${formatNumber(count)} ${title.toLowerCase()}</strong></p>
      ${scroller(title, count, items)}
    </div>`;
  };
  const place = ({ number, line }: Finding): string =>
    `Board ${formatNumber(number)}${line === number ? '' : `, line ${formatNumber(line)}`}`;
  const missing = list.expected === 'unique' ? 'Family' : 'Solution';
  return [
    section('Wrong', list.wrong, place),
    section('Repeated', list.repeated, place),
    section('Missing', list.missing, ({ number }) => `${missing} ${formatNumber(number)}`),
  ];
}
