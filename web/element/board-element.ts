// <n-queens-board>: a diagram and nothing else.
import { css, html, LitElement, unsafeCSS, type TemplateResult } from 'lit';

import { diagramOf } from '../api/diagram.ts';
import { DIAGRAM_ATTRIBUTES, readDiagram } from '../state/diagram.ts';
import type { Board } from '../ui/board-model.ts';
import { boardStyles, boardView } from '../ui/board.ts';
import { controlStyles, errorNotice, failureNotice } from '../ui/controls.ts';
import { emit } from '../ui/events.ts';
import { themeCss } from '../ui/palette.ts';
import { Task } from '../ui/task.ts';
import { setAttributeText, upgradeProperties } from './properties.ts';

declare global {
  interface HTMLElementTagNameMap {
    'n-queens-board': NQueensBoardElement;
  }
}

const styles = css`
  ${unsafeCSS(themeCss(':host'))}

  :host {
    display: inline-block;
    width: 100%;
    min-width: 80px;
    aspect-ratio: 1;
    vertical-align: middle;
  }
  :host([hidden]) {
    display: none;
  }
  /* Nothing that the host page sets on the element is inherited past here, but for the theme. */
  .frame {
    all: initial;
    display: block;
    visibility: inherit;
    color: var(--_ink);
    font: small / 1.3 var(--_font);
  }
  /* Coordinates need their own ground: the page may be light while the reader's system is dark. */
  .board {
    background: var(--_paper);
  }
  ::slotted(*) {
    max-width: 100%;
  }
`;

export class NQueensBoardElement extends LitElement {
  static override styles = [controlStyles, boardStyles, styles];

  // Each property is its attribute's text, or null. Setting true adds it, and false removes it.
  declare position: string | null;
  declare n: string | number | null;
  declare origin: string | number | null;
  declare mark: string | null;
  declare order: string | null;
  declare coordinates: string | boolean | null;
  declare attacks: string | boolean | null;
  declare clashes: string | boolean | null;
  declare marks: string | null;
  declare label: string | null;
  declare theme: string | null;

  readonly #task = new Task(this, (error) => emit(this, 'queens-error', { error }));
  #board?: Board;
  /** Whether `#board`, or the task's error, is of the present attributes. */
  #current = false;

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...DIAGRAM_ATTRIBUTES];
  }

  static {
    for (const name of DIAGRAM_ATTRIBUTES) {
      Object.defineProperty(this.prototype, name, {
        get(this: Element) {
          return this.getAttribute(name);
        },
        set(this: Element, value: string | number | boolean | null | undefined) {
          setAttributeText(this, name, value);
        },
      });
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    upgradeProperties(this, DIAGRAM_ATTRIBUTES);
    this.attributeChangedCallback();
  }

  override attributeChangedCallback(): void {
    this.#current = false;
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    if (this.#current) return;
    this.#current = true;
    const draw = async (): Promise<Board> => {
      const options = readDiagram((name) => this.getAttribute(name));
      return await diagramOf(this.position ?? '', options);
    };
    this.#task.run('Drawing', draw, (board) => (this.#board = board));
  }

  protected override updated(): void {
    this.toggleAttribute('ready', this.#board !== undefined && !this.#task.error);
  }

  protected override render(): TemplateResult {
    const { error, retry } = this.#task;
    if (this.#board && !error) return html`<div class="frame">${boardView(this.#board)}</div>`;
    // To try again is of no use for a mistake in the attributes.
    const mistake = error instanceof RangeError || error instanceof SyntaxError;
    return html`<slot></slot>
      <div class="frame" lang="en">
        ${mistake ? errorNotice(error.message) : failureNotice(error, retry)}
      </div>`;
  }
}
