// The search on the whole screen, for a room: the board, the sentence, the totals, and the chart,
// the code or Compare.

import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';

import { choiceView, iconButton } from '../../ui/controls.ts';
import type { View } from '../view.ts';
import { WORDS } from './words.ts';

type Pane = 'chart' | 'code' | 'compare';

export interface Slide extends Record<Pane, () => unknown> {
  readonly board: unknown;
  readonly menu: unknown;
  readonly caption: unknown;
  readonly chartName: string;
  readonly numbers: unknown;
  readonly controls: unknown;
}

function leave(): void {
  if (document.fullscreenElement) void document.exitFullscreen().catch(String);
}

export class Presentation implements ReactiveController {
  active = false;
  pane: Pane = 'chart';

  readonly #host: View;
  #entering = false;

  constructor(host: View) {
    this.#host = host;
    host.addController(this);
  }

  /** For `fullscreenchange` on the element that fills the screen. */
  readonly onChange = ({ currentTarget }: Event): void => {
    this.active = this.#entering = (currentTarget as Element).matches(':fullscreen');
    this.#host.requestUpdate();
  };

  hostDisconnected(): void {
    this.active = false;
  }

  hostUpdated(): void {
    // Hidden, as by Back, it would still hold the screen, and the rest of the page would be inert.
    if (this.active && !this.#host.active) leave();
    const slide = this.#host.renderRoot.querySelector<HTMLElement>('.slide');
    // A clicker's keys go to whatever has the focus.
    if (this.#entering) slide?.focus();
    this.#entering = false;
    slide?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }

  /** Nothing on an iPhone, or in a frame that is not allowed the full screen. */
  button(): unknown {
    const enter = (): void => {
      // A refusal leaves the page as it is.
      this.#host.renderRoot.querySelector('.search')?.requestFullscreen().catch(String);
    };
    return document.fullscreenEnabled ? iconButton('expand', WORDS.fullScreen, enter) : nothing;
  }

  render(slide: Slide): TemplateResult {
    const panes = [
      ['chart', slide.chartName],
      ['code', WORDS.panes.code],
      ['compare', WORDS.panes.compare],
    ] as const;
    const choose = (pane: Pane): void => {
      this.pane = pane;
      this.#host.requestUpdate();
    };
    return html`<div class="slide" tabindex="-1">
      ${slide.board}
      <div class="method-bar">
        ${slide.menu}
        <div class="method-bar">
          ${choiceView(WORDS.besideBoard, panes, this.pane, choose)}
          ${iconButton('shrink', WORDS.leaveFullScreen, leave)}
        </div>
      </div>
      ${slide.caption} ${slide[this.pane]()}
      <div class="slide-controls">${slide.numbers} ${slide.controls}</div>
    </div>`;
  }
}
