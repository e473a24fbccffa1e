// The search tree's disclosure: its width, its zoom, and the layout of the window being shown.

import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';

import { formatQuantity } from '../../state/numbers.ts';
import type { Board } from '../../ui/board-model.ts';
import type { Tree } from '../../worker/search/search.ts';
import type { Replay } from './replay.ts';
import { closeUpBranches, layOutTree, OVERVIEW_BRANCHES, type TreeLayout } from './tree-layout.ts';
import { treeView } from './tree-view.ts';

/** On smaller boards the close view holds the whole search. */
const SMALLEST_ZOOMABLE = 6;

function keyTo(tree: Tree | undefined, zoomedOut: boolean): string {
  if (tree?.firstBranch) {
    const earlier = formatQuantity(tree.firstBranch, 'earlier branch lies', 'earlier branches lie');
    return `${earlier} off to the left.`;
  }
  return zoomedOut
    ? 'Each dot on the last row is a solution.'
    : 'A bead is a queen and her column; a bar, a dead end.';
}

export class TreePane implements ReactiveController {
  /** Whether the style sheet has put the panes beside the board, where they start unfolded. */
  besideBoard = false;

  readonly #host: LitElement;
  #width = 0;
  #open = false;
  #zoomedOut = false;
  #laidOut: { tree: Tree; width: number; layout: TreeLayout } | undefined;
  // Measuring can change the host's height, which an observer may not do in its own callback.
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(this.#measure));

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdated(): void {
    if (this.#width === 0) queueMicrotask(this.#measure);
  }

  /** How many branches to fetch: none while it is folded. */
  branches({ size, firstStop }: Replay): number {
    if (!this.#open || !firstStop) return 0;
    if (this.#zoomedOut && size >= SMALLEST_ZOOMABLE) return OVERVIEW_BRANCHES;
    return closeUpBranches(size, this.#width, firstStop.branches);
  }

  render(replay: Replay, { labels }: Board): TemplateResult {
    const { size, state, tree } = replay;
    const onToggle = (event: Event): void => {
      this.#open = (event.target as HTMLDetailsElement).open;
      this.#host.requestUpdate();
    };
    const onZoom = (event: Event): void => {
      this.#zoomedOut = (event.target as HTMLInputElement).checked;
      this.#host.requestUpdate();
    };
    const layout = tree && this.#layout(tree, size);
    const zoom = html`<label>
      <input type="checkbox" .checked=${this.#zoomedOut} @change=${onZoom} /> Zoom out
    </label>`;

    return html`<details class="tree-pane" ?open=${this.besideBoard} @toggle=${onToggle}>
      <summary>The search tree</summary>
      ${treeView({ size, labels, width: this.#width, state, layout, onPick: replay.goTo.bind(replay) })}
      <div class="tree-key small">
        <p class="muted">${keyTo(tree, this.branches(replay) === OVERVIEW_BRANCHES)}</p>
        ${size >= SMALLEST_ZOOMABLE ? zoom : nothing}
      </div>
    </details>`;
  }

  #layout(tree: Tree, size: number): TreeLayout {
    const width = this.#width;
    if (this.#laidOut?.tree !== tree || this.#laidOut.width !== width) {
      this.#laidOut = { tree, width, layout: layOutTree(tree, size, width) };
    }
    return this.#laidOut.layout;
  }

  #measure = (): void => {
    const pane = this.#host.renderRoot.querySelector('.tree-pane');
    // A hidden tab has no width, and keeps the one it had.
    if (!pane?.clientWidth || pane.clientWidth === this.#width) return;
    this.#width = pane.clientWidth;
    this.besideBoard = pane.clientWidth < this.#host.clientWidth;
    this.#host.requestUpdate();
  };
}
