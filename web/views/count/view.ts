// The Count tab.

import { html, nothing, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';

import { countQuickly, fillIn, type Counted } from '../../clients/count/quick.ts';
import { shardText, type CountSpec } from '../../clients/count/saved-counts.ts';
import { hasUnsavedCounts } from '../../clients/count/store.ts';
import { BY_HALVES, totalPlan, WHOLE, type PlanName } from '../../runtime/ledger.ts';
import { MAX_COUNT_SIZE } from '../../runtime/limits.ts';
import { lazyModule } from '../../runtime/load.ts';
import type { Snapshot } from '../../share/snapshot.ts';
import { labelsOf } from '../../state/state.ts';
import { boardStyles } from '../../ui/board.ts';
import { controlStyles, errorNotice, failureNotice } from '../../ui/controls.ts';
import { emit } from '../../ui/events.ts';
import { Task } from '../../ui/task.ts';
import { View } from '../view.ts';
import { shardAnswer, uncountedAnswer, wholeAnswer } from './answer.ts';
import { ApproximationPanel } from './approximation.ts';
import { CountController } from './controller.ts';
import { countControls } from './count-controls.ts';
import countCss from './count.css?inline';
import { growthPlot } from './growth-plot.ts';
import type { LongCounts } from './long-counts.ts';
import { saveFileButton } from './save-file.ts';
import { allSizes, sizesTable, type CountSize } from './sizes-table.ts';
import type { Subproblems } from './subproblems.ts';
import { capitalize } from './words.ts';

const loadLongCounts = lazyModule(() => import('./long-counts.ts'));
const loadSubproblems = lazyModule(() => import('./subproblems.ts'));

export interface CountDetail {
  readonly n: number;
  readonly total: bigint;
}

declare global {
  interface HTMLElementEventMap {
    /** The Count tab shows the total for its size. */
    'queens-count': CustomEvent<CountDetail>;
  }
}

function failureOf(task: Task): unknown {
  return failureNotice(task.error, task.retry);
}

function loadingView(task: Task): unknown {
  return task.slow ? html`<p class="muted" role="status">Loading…</p>` : failureOf(task);
}

export default class CountView extends View {
  static override styles = [controlStyles, boardStyles, unsafeCSS(countCss)];
  protected readonly focusFallback = 'summary, [part=controls] button, [type=file]';

  readonly #counts = new CountController(this);
  /** A failure here leaves the rest of the tab working, a running count included. */
  readonly #report = (error: Error): void => emit(this, 'queens-error', { error });
  readonly #filling = new Task(this, this.#report);
  readonly #recounting = new Task(this, this.#report);
  readonly #loading = { long: new Task(this, this.#report), table: new Task(this, this.#report) };
  readonly #approximation = new ApproximationPanel(this);
  #longCounts: LongCounts | undefined;
  #subproblems: Subproblems | undefined;
  #tableOpen = false;
  #told: CountDetail | undefined;

  readonly #countSize: CountSize = (size) => {
    const spec = this.#counts.wholeSpec(size);
    this.#counts.start(spec);
    this.reveal(spec);
  };

  get #countable(): boolean {
    return this.state.n <= MAX_COUNT_SIZE;
  }

  snapshot(): Snapshot {
    return {
      state: this.state,
      board:
        this.#tableOpen && this.#countable && !this.state.compact
          ? this.#subproblems?.board
          : undefined,
    };
  }

  /** Brings a count's own size and shard into view. */
  show(spec: CountSpec): void {
    const { kind, name, size, tableRows = size } = spec.plan;
    if (kind === 'completions') return;
    const shard = spec.parts > 1 ? shardText(spec) : '';
    if (kind === 'total') {
      // A part always names its plan. A whole count does only if it was asked for by name.
      const named = shard !== '' || (this.state.plan === name && !this.state.shard);
      this.host.change({ n: size, shard, plan: named ? (name as PlanName) : '' });
      return;
    }
    this.host.change({ n: size, shard });
    if (tableRows < size) this.#counts.tableRows = tableRows;
    this.renderRoot.querySelector('#subproblems')?.setAttribute('open', '');
  }

  /** Scrolls to a count that was started far from its progress, once that is drawn. */
  reveal({ key }: CountSpec): void {
    requestAnimationFrame(() => {
      const find = (selector: string): HTMLElement | null =>
        this.renderRoot.querySelector(selector);
      const place = find(`[data-count="${key}"]`) ?? find('.answer');
      place?.querySelector<HTMLElement>('[part=controls] button')?.focus({ preventScroll: true });
      place?.scrollIntoView({ block: 'nearest' });
    });
  }

  /** The workers begin before the drawing does. */
  protected override shouldUpdate(changed: PropertyValues<this>): boolean {
    if (this.active && (changed.has('active') || changed.has('state'))) {
      const { n, maxCount } = this.state;
      this.#filling.run('Filling in', (options) => fillIn(n, maxCount, options));
    }
    this.#approximation.update();
    return this.active;
  }

  protected override updated(): void {
    const { n, shard } = this.state;
    const total = shard || !this.#countable ? undefined : this.#counts.result(n)?.total;
    if (total === undefined || this.#told?.n === n) return;
    this.#told = { n, total };
    emit(this, 'queens-count', this.#told);
  }

  override render(): TemplateResult {
    const counts = this.#counts;
    const { n, compact } = this.state;
    const { spec, refusal } = this.#countable ? this.#chosenSpec() : {};
    const shard = spec && spec.parts > 1 ? this.state.shard : WHOLE;
    const results = new Map<number, Counted>();
    for (const size of allSizes(counts)) {
      const result = counts.result(size);
      if (result) results.set(size, result);
    }
    const tableSpec = spec && this.#tableOpen ? this.#subproblems?.spec(n, shard) : undefined;
    return html`<p class="visually-hidden" role="status">${counts.announcement}</p>
      <div class="stack sections">
        <div class="columns">
          <div class="stack sections">
            <section class="answer stack">
              ${errorNotice(refusal)} ${this.#answer(spec)} ${failureOf(this.#filling)}
              ${failureOf(this.#recounting)}
            </section>
            ${this.#elsewhere([spec, tableSpec])} ${this.#storageWarning()}
            ${compact ? nothing : growthPlot(results, n)}
          </div>
          ${compact ? nothing : sizesTable(counts, n, this.#countSize)}
        </div>
        ${spec && !compact ? this.#disclosures(shard) : nothing}
      </div>`;
  }

  #disclosures(shard: string): TemplateResult {
    const { n } = this.state;
    return html`<div>
      <details @toggle=${this.#toggleLongCounts}>
        <summary>Long counts</summary>
        ${this.#longCounts?.render(n, this.#countSize) ?? loadingView(this.#loading.long)}
      </details>
      <details id="subproblems" ?open=${this.#tableOpen} @toggle=${this.#toggleTable}>
        <summary>Table of subproblems</summary>
        ${this.#tableOpen ? (this.#subproblems?.render(n, shard, labelsOf(this.state)) ?? loadingView(this.#loading.table)) : nothing}
      </details>
    </div>`;
  }

  #chosenSpec(): { spec: CountSpec; refusal?: string } {
    const { n, shard, plan } = this.state;
    if (!shard) return { spec: this.#counts.wholeSpec(n) };
    try {
      // Links to parts named no plan while there was only one.
      return { spec: this.#counts.spec(totalPlan(n, plan || BY_HALVES), shard) };
    } catch (error) {
      const refusal = `The option “shard” was not used. ${(error as Error).message}`;
      return { spec: this.#counts.wholeSpec(n), refusal };
    }
  }

  #answer(spec: CountSpec | undefined): TemplateResult {
    const approximation = this.#approximation.render(!spec);
    if (!spec) return uncountedAnswer(this.state.n, approximation, (n) => this.host.change({ n }));
    const recount = (): void => {
      const announce = (): void => this.#counts.announce(`Made ${spec.description} again.`);
      this.#recounting.run('Counting', () => countQuickly(spec.plan.size), announce);
    };
    const leave = (): void => this.host.change({ shard: '', plan: '' });
    return spec.parts > 1
      ? shardAnswer(this.#counts, spec, leave)
      : wholeAnswer(this.#counts, spec, recount, approximation);
  }

  /** A count that is not in sight: the one running, or else the latest that could be resumed. */
  #elsewhere(shown: readonly (CountSpec | undefined)[]): TemplateResult | typeof nothing {
    const counts = this.#counts;
    const resumable = counts.saved.filter(
      (saved) => !saved.finished && saved.spec.plan.size <= counts.maxSize,
    );
    const spec = [counts.lastStarted, ...resumable.map((saved) => saved.spec)].find(
      (other) => other && !shown.some((one) => one?.key === other.key),
    );
    if (!spec) return nothing;
    return html`<section class="elsewhere stack">
      <h3>${capitalize(spec.description)}</h3>
      ${countControls(counts, spec, 'Count')}
    </section>`;
  }

  #storageWarning(): TemplateResult | typeof nothing {
    if (!hasUnsavedCounts()) return nothing;
    const [saved] = this.#counts.saved;
    return html`<p class="notice small" role="status">
      This page cannot save its work, because the browser’s storage is full or blocked. Counting
      goes on, but closing the page loses it.
      ${saved && !this.#counts.session ? saveFileButton(saved.spec, saved.file, 'Save it as a file', 'link') : nothing}
    </p>`;
  }

  readonly #toggleLongCounts = (): void => {
    this.#loading.long.run('Loading', loadLongCounts, ({ LongCounts }) => {
      this.#longCounts ??= new LongCounts(this.#counts, this);
    });
  };

  readonly #toggleTable = (event: Event): void => {
    this.#tableOpen = (event.target as HTMLDetailsElement).open;
    this.#loading.table.run('Loading', loadSubproblems, ({ Subproblems }) => {
      this.#subproblems ??= new Subproblems(this.#counts);
    });
  };
}
