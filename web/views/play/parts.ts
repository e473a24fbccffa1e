// What the tab's three panels are made of.
import { html, nothing, type TemplateResult } from 'lit';

import { iconButton } from '../../ui/controls.ts';
import { travelled, type History, type Way } from './history.ts';
import type { PlayEvent, Send } from './state.ts';
import { WORDS } from './words.ts';

/** A live region of a steady height, so that the buttons under it stay put. */
export function statusView(headline: unknown, detail: unknown, said = ''): TemplateResult {
  return html`<div class="status" part="status" role="status" tabindex="-1">
    <span class="visually-hidden">${said}</span>
    <p class="headline figures">${headline}</p>
    <p class="detail">${detail}</p>
  </div>`;
}

interface ButtonOptions {
  /** Its classes. */
  readonly kind?: string;
  readonly disabled?: boolean;
  /** Tells it from another button that is drawn in its place. */
  readonly action?: string;
}

/** An unavailable one keeps the keyboard's focus. */
export function button(
  content: unknown,
  onClick: () => void,
  { kind = '', disabled = false, action }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    class=${kind}
    part="button"
    data-action=${action ?? nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    @click=${disabled ? nothing : onClick}
  >
    ${content}
  </button>`;
}

/** A button that looks like a link, and sends an event. */
export function link(label: string, event: PlayEvent, send: Send): TemplateResult {
  return button(label, () => send(event), { kind: 'link', action: event.type });
}

export function historyButtons(history: History<unknown>, send: Send): TemplateResult[] {
  return (['undo', 'redo'] satisfies Way[]).map((way) =>
    iconButton(way, WORDS[way], () => send({ type: 'travel', way }), !travelled(history, way)),
  );
}
