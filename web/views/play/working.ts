// What the tab shows of work that is taking a while.
import { html, nothing, type TemplateResult } from 'lit';

import type { Task } from '../../ui/task.ts';
import type { Work } from './state.ts';
import { WORDS } from './words.ts';

/** The live region is always there: a screen reader may miss one that arrives with its text. */
export function workingView(
  { goal, slow, progress }: Task<Work>,
  stop: () => void,
): TemplateResult {
  const { fraction = 0, steps } = progress ?? {};
  const label = slow && goal ? WORDS.work[goal.kind] : '';
  const bar = html`<div class="working">
    <progress aria-label=${label} value=${fraction >= 0.01 ? fraction : nothing}></progress>
    <button part="button" @click=${stop}>${WORDS.stop}</button>
    <p class="small muted figures">${label} ${steps ? WORDS.tried(steps) : ''}</p>
  </div>`;
  return html`<span class="visually-hidden" aria-live="polite">${label}</span
    >${label ? bar : nothing}`;
}
