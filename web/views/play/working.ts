// What the tab shows of a search that is taking a while.
import { html, nothing, type TemplateResult } from 'lit';

import { formatNumber } from '../../state/numbers.ts';
import type { Task } from '../../ui/task.ts';

export function workingView(
  { goal, slow, progress }: Task,
  stop: () => void,
): TemplateResult | typeof nothing {
  if (!slow) return nothing;
  const { fraction = 0, steps } = progress ?? {};
  return html`<div class="working">
    <progress aria-label=${goal} value=${fraction >= 0.01 ? fraction : nothing}></progress>
    <button part="button" @click=${stop}>Stop</button>
    <p class="small muted figures">
      <span role="alert">${goal}…</span>
      ${steps ? `${formatNumber(steps)} queens tried` : ''}
    </p>
  </div>`;
}
