// <n-queens>: the rule, the size, the tabs, and the open tab's view.
import { html, nothing, unsafeCSS, type TemplateResult } from 'lit';

import { Unsupported } from '../runtime/compile.ts';
import { holdWorkers, releaseWorkers } from '../runtime/jobs.ts';
import { pictureOf, type Picture, type PictureFormat } from '../share/picture.ts';
import { nearestSize, readSize, type State, type Tab } from '../state/state.ts';
import { controlStyles, errorNotice } from '../ui/controls.ts';
import { emit } from '../ui/events.ts';
import { themeStyles } from '../ui/theme.ts';
import { StateElement } from './attributes.ts';
import elementCss from './element.css?inline';
import { footerView } from './footer.ts';
import { nearestSizeOffer, sizeControl } from './size-control.ts';
import { TabViews } from './tab-views.ts';
import { TAB_LABELS, tabStrip } from './tabs.ts';

declare global {
  interface HTMLElementTagNameMap {
    'n-queens': NQueensElement;
  }
  interface HTMLElementEventMap {
    /** The element has replaced its children with the puzzle. */
    'queens-ready': CustomEvent<{ readonly state: State }>;
    /** A tab could not load, or its work failed. The element shows the message too. */
    'queens-error': CustomEvent<{ readonly error: Error }>;
  }
}

export class NQueensElement extends StateElement {
  static override styles = [themeStyles, controlStyles, unsafeCSS(elementCss)];

  readonly #views = new TabViews(this, (change) => this.change(change));
  #sharing = false;
  #visibility?: IntersectionObserver;
  /** Whether it has ever been in view. Until then no view runs, so no worker starts. */
  #seen = false;
  #ready = false;
  #announced = false;
  /** What is wrong with the text in the size field. */
  #sizeError?: string;
  /** The size last written into the field. */
  #sizeShown?: number;

  /** Whether the puzzle has replaced the element's children. The `ready` attribute says so too. */
  get ready(): boolean {
    return this.#ready;
  }

  /** The state that is on show. While the search plays, that is ahead of the attributes. */
  get shownState(): State {
    return this.#views.snapshot().state;
  }

  /** The board on show as a file, in the theme's colours. Undefined if no board is on show. */
  picture(format: PictureFormat = 'png'): Promise<Picture | undefined> {
    return pictureOf(this.#views.snapshot(), format);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    holdWorkers(this);
    if (this.#seen) return;
    this.#visibility = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      this.#seen = true;
      this.#visibility?.disconnect();
      this.requestUpdate();
    });
    this.#visibility.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    releaseWorkers(this);
    this.#visibility?.disconnect();
  }

  protected override willUpdate(): void {
    const { state } = this;
    if (state.n !== this.#sizeShown) this.#sizeError = undefined;
    this.#views.load(state.tab);
    this.#ready ||= this.#seen && this.#views.usable(state.tab);
    if (this.#ready) this.#views.show(state);
  }

  protected override updated(): void {
    const field = this.renderRoot.querySelector<HTMLInputElement>('#size');
    if (!field) return;
    const first = !this.#announced;
    this.#announced = true;
    if (this.n !== this.#sizeShown) field.value = String((this.#sizeShown = this.n));
    this.toggleAttribute('ready', true);
    if (first) emit(this, 'queens-ready', { state: this.state });
  }

  protected override render(): TemplateResult {
    if (!this.#ready) {
      const notices = [...this.attributeErrors.map(errorNotice), this.#failureNotice()];
      return html`<slot></slot>
        <div class="frame waiting">${notices}</div>`;
    }
    const { state } = this;
    const tabbed = state.tabs.length > 1;
    return html`<div class="frame" part="frame" lang="en">
      ${sizeControl(state, this.#sizeError !== undefined, (text) => this.#enterSize(text))}
      <div id="messages">${[this.#sizeError, ...this.attributeErrors].map(errorNotice)}</div>
      ${
        tabbed
          ? tabStrip(
              state,
              (tab) => this.#openTab(tab),
              (tab) => this.#views.load(tab),
            )
          : nothing
      }
      <div
        id="panel"
        part="panel"
        role=${tabbed ? 'tabpanel' : 'group'}
        aria-label=${TAB_LABELS[state.tab]}
      >
        ${this.#panelNotice()} ${this.#views.slots}
      </div>
      ${footerView(this.site, () => this.#views.snapshot(), this.#sharing, this.#toggleSharing)}
    </div>`;
  }

  /** What the panel shows when it cannot show its view. */
  #panelNotice(): unknown {
    const { state } = this;
    if (nearestSize(state) !== state.n) {
      return nearestSizeOffer(state, (n) => {
        this.change({ n });
        this.renderRoot.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
      });
    }
    if (this.#views.has(state.tab)) return nothing;
    return this.#failureNotice() ?? html`<p class="loading muted" role="status">Loading…</p>`;
  }

  #failureNotice(): TemplateResult | undefined {
    const failure = this.#views.failure(this.tab);
    if (!failure) return undefined;
    const retry = (): void => this.#views.retry(this.tab);
    return html`<div class="notice error row" part="notice">
      <p role="alert">${failure.message}</p>
      ${
        failure instanceof Unsupported
          ? nothing
          : html`<button part="button" @click=${retry}>Retry</button>`
      }
    </div>`;
  }

  #toggleSharing(): void {
    this.#sharing = !this.#sharing;
    this.requestUpdate();
  }

  #openTab(tab: Tab): void {
    this.#forgetTypedSize();
    this.change({ tab });
  }

  #enterSize(text: string): void {
    const { value, error } = readSize(text, 'The size', this.state);
    this.#forgetTypedSize();
    if (value !== undefined) {
      this.change({ n: value });
    } else {
      this.#sizeError = error;
      this.#sizeShown = this.n;
    }
  }

  #forgetTypedSize(): void {
    this.#sizeShown = undefined;
    this.requestUpdate();
  }
}
