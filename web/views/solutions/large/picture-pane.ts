// The picture of a large solution: its canvas, and the controls that move over it.

import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';

import { formatNumber, readWholeNumber } from '../../../state/numbers.ts';
import { errorNotice, iconButton } from '../../../ui/controls.ts';
import type { Colour } from '../../../ui/palette.ts';
import { describe, type Shown } from './files.ts';
import { paint } from './painting.ts';
import { WHOLE_BOARD } from './viewport.ts';
import { WORDS } from './words.ts';
import { BoardZoom } from './zoom.ts';

/** What a press of + or − does, and of an arrow key. */
const ZOOM_STEP = 3;
const PAN_STEP = 0.25;
const ARROWS: Record<string, [right: number, down: number] | undefined> = {
  ArrowLeft: [-PAN_STEP, 0],
  ArrowRight: [PAN_STEP, 0],
  ArrowUp: [0, -PAN_STEP],
  ArrowDown: [0, PAN_STEP],
};

export class PicturePane implements ReactiveController {
  readonly #host: LitElement;
  #columns: Int32Array | undefined;
  #zoom: BoardZoom | undefined;
  #zoomed: Int32Array | undefined;
  #size = 0;
  #refusal: string | undefined;
  /** The row asked for, from 0, until there is a solution to show it in. */
  #wanted: number | undefined;
  #paintDue = false;
  readonly #observer = new ResizeObserver(() => this.#zoom?.resized());
  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #redraw = (): void => this.#host.requestUpdate();

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  get shown(): Shown | undefined {
    const columns = this.#columns;
    const zoom = this.#zoomed === columns ? this.#zoom : undefined;
    return columns && { columns, viewport: zoom?.viewport ?? WHOLE_BOARD, marked: zoom?.marked };
  }

  show(size: number, columns: Int32Array | undefined): void {
    if (size !== this.#size) this.#refusal = this.#wanted = undefined;
    this.#size = size;
    this.#columns = columns;
  }

  hostConnected(): void {
    this.#dark.addEventListener('change', this.#redraw);
  }

  hostDisconnected(): void {
    this.#dark.removeEventListener('change', this.#redraw);
    this.#observer.disconnect();
    this.#zoom = undefined;
  }

  hostUpdated(): void {
    const surface = this.#host.renderRoot.querySelector<HTMLElement>('.surface');
    if (!surface) return;
    if (this.#zoom?.node !== surface) {
      this.#observer.disconnect();
      this.#observer.observe(surface);
      this.#zoom = new BoardZoom(surface, this.#redraw);
      this.#zoomed = undefined;
    }
    if (this.#columns && this.#zoomed !== this.#columns) {
      this.#zoom.show((this.#zoomed = this.#columns));
    }
    if (this.#columns && this.#wanted !== undefined) {
      this.#zoom.goTo(this.#wanted);
      this.#wanted = undefined;
    }
    if (!this.#paintDue) requestAnimationFrame(this.#paint);
    this.#paintDue = true;
  }

  /** With the whole board in view, the arrow keys scroll the page. */
  readonly onKey = (event: KeyboardEvent): void => {
    const zoom = this.#zoom;
    if (!zoom || event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = zoom.viewport.k > 1 ? ARROWS[event.key] : undefined;
    if (arrow) zoom.panBy(...arrow);
    else if (event.key === '+' || event.key === '=') zoom.zoomBy(ZOOM_STEP);
    else if (event.key === '-') zoom.zoomBy(1 / ZOOM_STEP);
    else if (event.key === '0') zoom.showWhole();
    else return;
    event.preventDefault();
  };

  picture(): TemplateResult {
    const { shown } = this;
    return html`<div
      class="board large-board"
      part="board"
      tabindex="0"
      role="group"
      aria-label=${WORDS.board}
      @keydown=${this.onKey}
    >
      <canvas role="img" aria-label=${shown ? describe(shown) : WORDS.emptyBoard}></canvas>
      <div class="surface"></div>
    </div>`;
  }

  controls(): TemplateResult {
    const { shown } = this;
    const zoom = shown && this.#zoom;
    const whole = !zoom || shown.viewport.k <= 1;
    const marked = shown?.marked;
    return html`<div class="row screen-only" part="controls">
        ${iconButton('plus', WORDS.zoomIn, () => zoom?.zoomBy(ZOOM_STEP), !zoom?.canZoomIn)}
        ${iconButton('minus', WORDS.zoomOut, () => zoom?.zoomBy(1 / ZOOM_STEP), whole)}
        ${iconButton('expand', WORDS.whole, () => zoom?.showWhole(), whole)}
        <input
          class="row-field"
          aria-label=${WORDS.goToRow}
          placeholder=${WORDS.goToRow}
          inputmode="numeric"
          enterkeyhint="go"
          autocomplete="off"
          aria-invalid=${this.#refusal ? 'true' : nothing}
          .value=${marked === undefined ? '' : formatNumber(marked + 1)}
          @change=${this.#onRow}
          @keydown=${this.#onRowKey}
        />
      </div>
      ${errorNotice(this.#refusal)}
      <p class="marked small figures" role="status">
        ${
          shown && marked !== undefined
            ? WORDS.queenOfRow(marked + 1, shown.columns[marked] ?? 0)
            : html`<span class="muted">${WORDS.howToZoom}</span>`
        }
      </p>`;
  }

  readonly #onRow = ({ target }: Event): void => {
    const text = (target as HTMLInputElement).value;
    const { value, error } = readWholeNumber(text, WORDS.theRow, 1, this.#size);
    this.#refusal = text.trim() === '' ? undefined : error;
    if (value) this.#wanted = value - 1;
    this.#redraw();
  };

  /** Enter goes back to the same row too, which is no change. */
  readonly #onRowKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') return this.#onRow(event);
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !this.#columns) return;
    event.preventDefault();
    const row = (this.#zoom?.marked ?? -1) + by;
    this.#zoom?.goTo(Math.max(0, Math.min(row, this.#columns.length - 1)));
  };

  readonly #paint = (): void => {
    this.#paintDue = false;
    const canvas = this.#host.renderRoot.querySelector('canvas');
    const context = canvas?.getContext('2d');
    if (!canvas?.clientWidth || !context) return;
    const pixels = Math.round(canvas.clientWidth * devicePixelRatio);
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    const style = getComputedStyle(canvas);
    const colours = new Map<Colour, string>();
    const colour = (name: Colour): string =>
      colours.get(name) ?? colours.set(name, style.getPropertyValue(`--_${name}`)).get(name) ?? '';
    const { shown } = this;
    if (shown) paint(context, { ...shown, colour });
    else context.clearRect(0, 0, pixels, pixels);
  };
}
