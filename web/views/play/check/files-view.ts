// A class's files, each with its mark.
import { html, nothing, type TemplateResult } from 'lit';

import { icon } from '../../../ui/icons.ts';
import type { Answer } from './state.ts';
import { markOf } from './status.ts';
import { WORDS } from './words.ts';

/** Choosing the open file closes it. */
export function filesView(
  answers: readonly Answer[],
  open: number | undefined,
  onOpen: (index: number | undefined) => void,
): TemplateResult {
  const row = (answer: Answer, index: number): TemplateResult => {
    const mark = markOf(answer);
    const sign = mark === 'pass' ? icon('check') : mark === 'fail' ? icon('cross') : nothing;
    return html`<li>
      <button
        aria-current=${index === open ? 'true' : nothing}
        @click=${() => onOpen(index === open ? undefined : index)}
      >
        <span class="name">${answer.name}</span>
        <span class="mark ${mark}">${WORDS.marks[mark]} ${sign}</span>
      </button>
    </li>`;
  };
  return html`<ul class="files small" aria-label=${WORDS.files}>
    ${answers.map(row)}
  </ul>`;
}
