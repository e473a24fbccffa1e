// Watch it search: the board, the sentence, the totals, the tree and the listing, on one timeline.

import { html, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';

import type { Snapshot } from '../../share/snapshot.ts';
import { formatNumber, parseWholeNumber } from '../../state/numbers.ts';
import { labelsOf } from '../../state/state.ts';
import type { Board } from '../../ui/board-model.ts';
import { boardStyles, boardView } from '../../ui/board.ts';
import { controlStyles, errorNotice, modified } from '../../ui/controls.ts';
import type { SearchState } from '../../worker/search/search.ts';
import { View } from '../view.ts';
import { listingView } from './listing-view.ts';
import listingCss from './listing.css?inline';
import { Replay } from './replay.ts';
import { sceneAt } from './scene.ts';
import searchCss from './search.css?inline';
import { longestSentence, sentenceFor } from './sentence.ts';
import { totalsView } from './totals-view.ts';
import { jumpOfferView, jumpProgressView, stepField, transportView } from './transport-view.ts';
import { TreePane } from './tree-pane.ts';
import treeCss from './tree.css?inline';

/** Reaching a later step takes over half a second of searching. */
const FAR_STEP = 500_000_000;

export default class SearchView extends View {
  static override styles = [
    controlStyles,
    boardStyles,
    unsafeCSS(searchCss + treeCss + listingCss),
  ];
  protected readonly focusFallback = '.stage';

  #replay: Replay | undefined;
  /** The step that the element holds, to tell its requests from the echo of our own. */
  #sharedStep = 0;
  /** A far step that the reader is offered, until they take it or move the replay. */
  #offered: number | undefined;
  #autoplay = false;
  /** What a screen reader is told. It changes only when the replay comes to rest. */
  #announcement = '';
  /** The step last announced or, since opening is not news, the one it opened at. */
  #announcedStep = 0;
  /** Why a step was refused. It holds while the replay rests at `step`. */
  #problem: { message: string; step: number | undefined } | undefined;
  readonly #tree = new TreePane(this);

  /** The empty board, which gives squares their names. */
  get #board(): Board {
    return { size: this.state.n, labels: labelsOf(this.state) };
  }

  snapshot(): Snapshot {
    const shown = this.#replay?.state;
    if (!shown || this.#replay?.size !== this.state.n) return { state: this.state };
    // A step that is offered, or still being looked for, is the one to pass on.
    const step = this.#offered ?? this.#replay.destination ?? shown.step;
    return { state: { ...this.state, step }, board: sceneAt(this.#board, shown) };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then, and plays on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#replay?.close();
      this.#replay = undefined;
      this.#autoplay = false;
    });
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { n, step, autoplay } = this.state;
    const fresh = this.#replay?.size !== n;
    const replay = this.#replay && !fresh ? this.#replay : this.#begin();
    if (fresh || (changed.has('state') && step !== this.#sharedStep)) {
      // A widget in someone's post waits to be asked for heavy work.
      // Only the two largest boards have so long a search.
      this.#offered = fresh && n >= 15 && step > FAR_STEP && !this.host.eager() ? step : undefined;
      this.#sharedStep = step;
      replay.goTo(this.#offered ? 0 : step);
    }

    if (autoplay !== this.#autoplay) {
      this.#autoplay = autoplay;
      const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
      if (autoplay && !calm) replay.play();
      else replay.pause();
    }
    if (!this.active) replay.pause();
    if (replay.playing || replay.state?.step !== this.#problem?.step) this.#problem = undefined;
    replay.showBranches(this.#tree.branches(replay));
  }

  #begin(): Replay {
    const previous = this.#replay;
    previous?.close();
    this.#problem = undefined;
    this.#announcement = '';
    this.#announcedStep = this.state.step;
    this.#replay = new Replay(this, this.#settle.bind(this));
    if (previous) this.#replay.stepsPerSecond = previous.stepsPerSecond;
    return this.#replay;
  }

  #settle(state: SearchState, overshot: number | undefined): void {
    const { step } = state;
    const size = this.state.n;
    if (size !== this.#replay?.size) return;
    if (overshot !== undefined) {
      const end = `this search ends at step ${formatNumber(step)}`;
      this.#complain(`There is no step ${formatNumber(overshot)}: ${end}.`);
    }
    if (step !== this.#announcedStep) {
      this.#announcement = `Step ${formatNumber(step)}. ${sentenceFor(this.#board, state)}`;
    }
    this.#announcedStep = step;
    this.requestUpdate();
    if (this.#offered && step === 0) return;
    this.#offered = undefined;
    if (step === this.#sharedStep) return;
    this.#sharedStep = step;
    this.host.change({ step });
  }

  /** The field goes back to the step on show, and the message quotes what was refused. */
  #onTyped = (field: HTMLInputElement): void => {
    const step = parseWholeNumber(field.value);
    const typed = field.value.trim().slice(0, 24);
    field.value = formatNumber(this.#replay?.state?.step ?? 0);
    this.#problem = undefined;
    if (step !== undefined) return this.#replay?.goTo(step);
    this.#complain(`The step must be a whole number, 0 or more${typed && `, not “${typed}”`}.`);
  };

  #complain(message: string): void {
    this.#problem = { message, step: this.#replay?.state?.step };
    this.requestUpdate();
  }

  override onKey(event: KeyboardEvent): void {
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!steps || modified(event) || (event.target as Element).matches('input, select')) return;
    event.preventDefault();
    this.#replay?.stepBy(steps);
  }

  #caption(replay: Replay): TemplateResult {
    const { state, farTarget } = replay;
    if (farTarget !== undefined) return jumpProgressView(replay, farTarget);
    if (this.#offered && !state?.step) return jumpOfferView(replay, this.#offered);
    return html`<p class="sentence ${state?.kind}" part="status">
      ${state && sentenceFor(this.#board, state)}
    </p>`;
  }

  protected override render(): TemplateResult | undefined {
    const replay = this.#replay;
    if (!replay) return undefined;
    const { size, state } = replay;
    const scene = sceneAt(this.#board, state);
    // At speed, a shaded row would be a red flash several times a second.
    const flickers = replay.playing && replay.stepsPerSecond > 10;
    return html`<div class="search">
      <div class="stage" tabindex="-1" @keydown=${this.onKey}>
        ${boardView(flickers ? { ...scene, shaded: [] } : scene)}
        <div class="caption" data-longest=${longestSentence(this.#board)}>
          ${this.#caption(replay)}
        </div>
        ${transportView(replay)}
        <p class="board-key small muted">A cross: attacked. A dot: tried and taken back.</p>
        <p class="visually-hidden" role="status">
          ${replay.farTarget ? 'Searching. This can be stopped.' : this.#announcement}
        </p>
      </div>
      <div class="numbers-pane stack ${state ? '' : 'pending'}">
        ${stepField(replay, this.#onTyped)} ${errorNotice(this.#problem?.message)}
        ${totalsView(size, state)}
      </div>
      ${this.#tree.render(replay, this.#board)}
      ${listingView(size, state?.kind ?? 'start', this.#tree.besideBoard)}
    </div>`;
  }
}
