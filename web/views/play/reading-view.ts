// How a text was read, with a switch for each thing that could be read another way.
import { html, nothing, type TemplateResult } from 'lit';

import type { Question, Reading } from '../../../build/wasm/play.cjs';
import type { Expectation } from '../../worker/play/positions.ts';
import { switchView, type Choose } from '../reading-switch.ts';

function sizeView(size: number | undefined, largest: number, choose: Choose): TemplateResult {
  const onChange = (event: Event): void =>
    choose({ size: Number((event.target as HTMLSelectElement).value) || undefined });
  const option = (_: unknown, n: number) =>
    html`<option value=${n} .selected=${n === (size ?? 0)}>
      ${n === 0 ? 'As the text suggests' : `${n} by ${n}`}
    </option>`;
  return html`<label>
    Size of this board
    <select @change=${onChange}>
      ${Array.from({ length: largest + 1 }, option)}
    </select>
  </label>`;
}

const EXPECTATIONS = [
  [undefined, 'One or all'],
  ['one', 'One solution'],
  ['all', 'All solutions'],
  ['unique', 'Unique ones'],
] as const;

export function expectationView(
  chosen: Expectation | undefined,
  choose: (expect: Expectation | undefined) => void,
): TemplateResult {
  const onChange = (event: Event): void =>
    choose(EXPECTATIONS[(event.target as HTMLSelectElement).selectedIndex]?.[0]);
  return html`<label>
    Expect
    <select @change=${onChange}>
      ${EXPECTATIONS.map(
        ([value, name]) =>
          html`<option value=${value ?? ''} .selected=${value === chosen}>${name}</option>`,
      )}
    </select>
  </label>`;
}

/** `doubts` outlive the reader's choice, so that a switch does not vanish when it is used. */
export function readingView(
  { summary, questions }: Reading,
  doubts: ReadonlyMap<string, string>,
  size: { readonly chosen: number | undefined; readonly largest: number },
  choose: Choose,
): TemplateResult {
  const doubtful = (question: Question) =>
    html`<div class="notice stack">
      <p>${doubts.get(question.topic)}</p>
      ${switchView(question, choose)}
    </div>`;
  return html`${summary ? html`<p class="small muted">${summary}</p>` : nothing}
    ${questions.filter(({ topic }) => doubts.has(topic)).map(doubtful)}
    <details>
      <summary>Read it another way</summary>
      <div class="stack">
        ${questions.filter(({ topic }) => !doubts.has(topic)).map((sure) => switchView(sure, choose))}
        ${sizeView(size.chosen, size.largest, choose)}
      </div>
    </details>`;
}
