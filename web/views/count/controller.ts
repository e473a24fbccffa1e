// What the Count tab has saved, what it is counting, and how. It draws nothing.

import type { EngineChoice } from '../../clients/count/options.ts';
import type { CountProgress } from '../../clients/count/progress.ts';
import { quickResult, type Counted } from '../../clients/count/quick.ts';
import { finishedKey, listSavedCounts, specOf } from '../../clients/count/saved-counts.ts';
import type { CountSpec, DamagedCount, SavedCount } from '../../clients/count/saved-counts.ts';
import { discardCount, runSession, type Import } from '../../clients/count/session.ts';
import { learnSpeed, sampleSpeed } from '../../clients/count/speed.ts';
import { askToPersist } from '../../clients/count/store.ts';
import { QUICK_SIZE } from '../../clients/count/workers.ts';
import { newPlanName, planKey, totalPlan, WHOLE } from '../../runtime/ledger.ts';
import type { Ledger, PlanName, PlanSpec } from '../../runtime/ledger.ts';
import { MAX_TABLE_ROWS } from '../../runtime/limits.ts';
import type { Core } from '../../runtime/modules.ts';
import { formatNumber } from '../../state/numbers.ts';
import { Task } from '../../ui/task.ts';
import { A_MINUTE, takesAtLeast } from './estimates.ts';
import { OtherTabs } from './other-tabs.ts';
import { UniqueSearches } from './unique-searches.ts';
import type CountView from './view.ts';
import { capitalize } from './words.ts';

/** One count from Resume to Pause. */
export interface CountSession {
  readonly spec: CountSpec;
  readonly imported?: Import;
  /** Whether it began with no earlier work. */
  fresh?: boolean;
  progress?: CountProgress;
  ledger?: Ledger;
}

interface Settings {
  /** Undefined for the default. */
  readonly workers: number | undefined;
  readonly engine: EngineChoice;
}

/** Stop throws away a fresh session up to this long. Any other work is kept, as by Pause. */
const DISPOSABLE_MS = 60_000;

/** Drawing takes a core from the count. */
const REDRAW_MS = 250;

function isWholeTotal({ plan, parts }: CountSpec, size: number): boolean {
  return plan.kind === 'total' && plan.size === size && parts === 1;
}

export class CountController {
  saved: readonly SavedCount[] = [];
  damaged: readonly DamagedCount[] = [];
  /** The count last started, until it is over. It stays in sight, whatever the size. */
  lastStarted: CountSpec | undefined;
  settings: Settings = { workers: undefined, engine: 'auto' };
  /** How many rows the table of subproblems fixes. */
  tableRows = MAX_TABLE_ROWS;
  /** For screen readers: what has just begun or ended. */
  announcement = '';
  /** The key of the count whose Discard button has been clicked once. */
  discarding: string | undefined;
  /** By key: why its last session failed, and what the last one had to report. */
  readonly problems = new Map<string, Error>();
  readonly reports = new Map<string, CountProgress>();
  /** The key of the count whose lock this view holds or is asking for. */
  locked: string | undefined;
  readonly uniques: UniqueSearches;
  readonly otherTabs: OtherTabs;

  readonly #view: CountView;
  readonly #task: Task<CountSession>;
  readonly #specs = new Map<string, CountSpec>();
  /** The names of the plans whose speed this view has asked for. */
  readonly #timed = new Set<string>();
  /** Sessions and deletions take turns, so that each finds the one before it saved and unlocked. */
  #queue = Promise.resolve();

  constructor(view: CountView) {
    this.#view = view;
    this.#task = new Task(view);
    this.uniques = new UniqueSearches(view, this);
    this.otherTabs = new OtherTabs(view, this);
  }

  get session(): CountSession | undefined {
    return this.#task.goal;
  }

  get kernel(): Core {
    return this.#view.host.kernel;
  }

  get maxSize(): number {
    return this.#view.state.maxCount;
  }

  redraw(): void {
    this.#view.requestUpdate();
  }

  reveal(spec: CountSpec): void {
    this.#view.reveal(spec);
  }

  /** Throws the kernel's refusal of a bad shard. */
  spec(plan: PlanSpec, shard = WHOLE): CountSpec {
    const asked = `${planKey(plan)} ${shard}`;
    const spec = this.#specs.get(asked) ?? specOf(this.kernel, plan, shard);
    this.#specs.set(asked, spec);
    return spec;
  }

  /** The plan by which a plain count would start now. */
  newPlanName(): PlanName {
    return newPlanName(this.settings.engine);
  }

  /** The whole plain count of a size: by the plan that the element names, or that began it. */
  wholeSpec(size: number): CountSpec {
    const { n, plan, shard } = this.#view.state;
    if (plan && !shard && size === n) return this.spec(totalPlan(size, plan));
    const unfinished = this.saved.filter(({ finished }) => !finished).map(({ spec }) => spec);
    const begun = [this.session?.spec, ...unfinished].find((it) => it && isWholeTotal(it, size));
    return begun ?? this.spec(totalPlan(size, this.newPlanName()));
  }

  /** Times the plans of this name, and draws again. If that fails, they have no estimates. */
  askSpeed(name: string): void {
    if (this.#timed.has(name)) return;
    this.#timed.add(name);
    sampleSpeed(this.kernel, name).then(
      () => this.redraw(),
      () => undefined,
    );
  }

  running(spec: CountSpec): CountSession | undefined {
    return this.session?.spec.key === spec.key ? this.session : undefined;
  }

  unfinished(spec: CountSpec): SavedCount | undefined {
    return this.saved.find((saved) => saved.key === spec.key);
  }

  finished(spec: CountSpec): SavedCount | undefined {
    return this.saved.find((saved) => saved.key === finishedKey(spec));
  }

  /** The same, but a whole plain count may have been finished by any plan. */
  answered(spec: CountSpec): SavedCount | undefined {
    const { size } = spec.plan;
    return isWholeTotal(spec, size) ? this.savedTotals(size)[0] : this.finished(spec);
  }

  /** The finished plain counts of a size, one for each plan. One that was counted here is first. */
  savedTotals(size: number): SavedCount[] {
    return this.saved
      .filter((saved) => saved.finished && isWholeTotal(saved.spec, size))
      .sort((a, b) => Number(a.imported) - Number(b.imported));
  }

  result(size: number): (Counted & { readonly imported?: boolean }) | undefined {
    if (size <= QUICK_SIZE) return quickResult(size);
    const saved = this.savedTotals(size)[0];
    return saved?.total === undefined ? undefined : { ...saved, total: saved.total };
  }

  async refresh(): Promise<void> {
    ({ saved: this.saved, damaged: this.damaged } = await listSavedCounts(this.kernel));
    this.redraw();
  }

  /** Starts or resumes the count, and pauses any other. */
  start(spec: CountSpec, imported?: Import): void {
    if (spec.plan.size <= this.maxSize) this.#view.show(spec);
    if (!this.running(spec) || imported) this.#begin(spec, imported);
  }

  #begin(spec: CountSpec, imported?: Import): void {
    this.pause();
    const session: CountSession = { spec, imported };
    this.lastStarted = spec;
    this.reports.delete(spec.key);
    this.announce(`Started ${spec.description}.`);
    this.#task.run(session, ({ signal }) =>
      this.#inTurn(spec.key, () => this.#finish(session, signal)),
    );
  }

  /** A count that is running goes on with the new settings. */
  configure(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.problems.clear();
    const spec = this.session?.spec;
    if (spec) this.#begin(spec);
    this.redraw();
  }

  pause(): void {
    const { session } = this;
    if (!session) return;
    this.#task.cancel();
    this.announce(`Paused ${session.spec.description}.`);
  }

  stop(spec: CountSpec): void {
    const session = this.running(spec);
    this.pause();
    this.lastStarted = undefined;
    this.announce(`Stopped ${spec.description}.`);
    void this.#inTurn(spec.key, async () => {
      const brief = (session?.progress?.elapsedMs ?? 0) <= DISPOSABLE_MS;
      if (session?.fresh && brief) await discardCount(spec.key);
    });
  }

  discard(key: string): void {
    if (this.session?.spec.key === key) this.pause();
    if (this.lastStarted?.key === key) this.lastStarted = undefined;
    void this.#inTurn(key, () => discardCount(key));
  }

  announce(text: string): void {
    this.announcement = text;
    this.redraw();
  }

  /** A failure becomes the problem of the count with this key. */
  #inTurn(key: string, work: () => Promise<void>): Promise<void> {
    this.problems.delete(key);
    const done = this.#queue
      .then(() => {
        this.locked = key;
        return work();
      })
      .catch((error: Error) => void this.problems.set(key, error))
      .finally(() => (this.locked = undefined));
    this.#queue = done.then(() => this.refresh());
    return done;
  }

  async #finish(session: CountSession, signal: AbortSignal): Promise<void> {
    const { spec, imported } = session;
    // Another tab may have finished it since the reader saw it unfinished.
    const known = this.finished(spec)?.savedAt;
    await this.refresh();
    session.fresh = !imported && !this.unfinished(spec);
    try {
      if (imported || this.finished(spec)?.savedAt === known) await this.#count(session, signal);
    } catch (error) {
      if (signal.aborted) return;
      throw error;
    }
    const saved = this.finished(spec);
    const total = saved?.total === undefined ? '' : `: ${formatNumber(saved.total)}`;
    this.announce(`${capitalize(spec.description)} is finished${total}.`);
    if (this.lastStarted === spec) this.lastStarted = undefined;
    if (saved && !imported && saved.unique === undefined) this.uniques.start(saved);
  }

  async #count(session: CountSession, signal: AbortSignal): Promise<void> {
    const { spec, imported } = session;
    if (spec.plan.size > this.maxSize) {
      throw new Error(`Sizes from 1 to ${this.maxSize} can be counted here.`);
    }
    if (takesAtLeast(this, spec.plan, A_MINUTE)) askToPersist();
    const learn = learnSpeed(this.kernel, spec.plan, spec.share);
    let listed: Promise<void> | undefined;
    let drawnMs = -Infinity;
    await runSession(this.kernel, spec, {
      ...this.settings,
      imported,
      signal,
      onProgress: (progress, ledger) => {
        Object.assign(session, { progress, ledger });
        this.reports.set(spec.key, progress);
        learn(progress);
        // The first save is done by the time that work arrives, which puts the count in the list.
        if (progress.spans.length > 0) listed ??= this.refresh();
        if (progress.elapsedMs - drawnMs < REDRAW_MS) return;
        drawnMs = progress.elapsedMs;
        this.redraw();
      },
      onEnd: async () => {
        await listed;
        await this.refresh();
        delete session.ledger;
      },
    });
  }
}
