// The search on the whole screen, for a room: the board, the sentence, and the chart or the code.

import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';

import { choiceView, iconButton } from '../../ui/controls.ts';
import { WORDS } from './words.ts';

export interface Slide {
  readonly onKey: (event: KeyboardEvent) => void;
  readonly board: unknown;
  readonly menu: unknown;
  readonly caption: unknown;
  readonly chartName: string;
  readonly chart: () => unknown;
  readonly code: () => unknown;
  readonly controls: unknown;
}

export class Presentation implements ReactiveController {
  active = false;

  readonly #host: LitElement;
  #pane: 'chart' | 'code' = 'chart';
  #entering = false;

  constructor(host: LitElement) {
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
    ] as const;
    const choose = (pane: 'chart' | 'code'): void => {
      this.#pane = pane;
      this.#host.requestUpdate();
    };
    return html`<div class="slide" tabindex="-1" @keydown=${slide.onKey}>
      ${slide.board}
      <div class="method-bar">
        ${slide.menu}
        <div class="method-bar">
          ${choiceView(WORDS.besideBoard, panes, this.#pane, choose)}
          ${iconButton('shrink', WORDS.leaveFullScreen, () => void document.exitFullscreen())}
        </div>
      </div>
      ${slide.caption} ${slide[this.#pane]()}
      <div class="slide-controls">${slide.controls}</div>
    </div>`;
  }
}
