// What the tab shows of a search that is taking a while.
import { html, nothing, type TemplateResult } from 'lit';

import { formatNumber } from '../../state/numbers.ts';
import type { Task } from '../../ui/task.ts';

function progressView({ goal, progress }: Task, stop: () => void): TemplateResult {
  const { fraction = 0, steps } = progress ?? {};
  return html`<div class="working">
    <progress aria-label=${goal} value=${fraction >= 0.01 ? fraction : nothing}></progress>
    <button part="button" @click=${stop}>Stop</button>
    <p class="small muted figures">
      ${goal}… ${steps ? `${formatNumber(steps)} queens tried` : ''}
    </p>
  </div>`;
}

/** The live region is always there: a screen reader may miss one that arrives with its text. */
export function workingView(task: Task, stop: () => void): TemplateResult {
  return html`<span class="visually-hidden" aria-live="polite"
      >${task.slow ? `${task.goal}…` : ''}</span
    >${task.slow ? progressView(task, stop) : nothing}`;
}
