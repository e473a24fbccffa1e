// Where a replay stands, and the moves that take it elsewhere. It asks a worker for each state.

import type { Remote } from 'comlink';

import { askSearch } from '../../clients/search.ts';
import { Task, type TaskOptions } from '../../ui/task.ts';
import type { Landmark, SearchService, SearchState, Tree } from '../../worker/search/search.ts';
import type { View } from '../view.ts';

/** A frame after a long gap, as in a background tab, counts for no more than this. */
const LONGEST_FRAME_MS = 250;

/** Nothing is playing or on its way. `overshot` is the step asked for, if it is past the end. */
type OnSettled = (state: SearchState, overshot: number | undefined) => void;

/** Gives the step to go to, from the one shown when its turn comes. */
type Move = (from: number, signal: AbortSignal) => number | Promise<number>;

export class Replay {
  readonly size: number;
  state: SearchState | undefined;
  /** The window of the search tree that holds `state`. */
  tree: Tree | undefined;
  /** Where play stops by itself: the first solution, or the end if there is none. */
  firstStop: SearchState | undefined;
  furthest = 0;
  playing = false;
  stepsPerSecond = 5;
  /** The step last asked for by its number, until the replay has stopped on its way there. */
  destination: number | undefined;
  /** Set while a jump is taking long enough to need a progress bar. */
  farTarget: number | undefined;

  readonly #view: View;
  readonly #task: Task;
  readonly #onSettled: OnSettled;
  #moves: Move[] = [];
  #interrupted = false;
  /** The last step asked for by its number. */
  #asked = 0;
  #branches = 0;
  #treeBranches = 0;
  #frameRequest = 0;

  constructor(view: View, onSettled: OnSettled) {
    this.size = view.state.n;
    this.#view = view;
    this.#onSettled = onSettled;
    this.#task = new Task(view, view.host.fail);
  }

  /** Whether a move is on its way. */
  get moving(): boolean {
    return this.#task.goal !== undefined;
  }

  /** Drops the moves still waiting, so that a dragged scrubber never lags. */
  goTo(step: number): void {
    this.stop();
    this.#asked = this.destination = step;
    this.#enqueue(() => step);
  }

  stepBy(steps: number): void {
    this.pause();
    this.#enqueue((from) => Math.max(0, from + steps));
  }

  jumpTo(landmark: Landmark): void {
    this.pause();
    this.#enqueue((from, signal) => askSearch((it) => it.next(this.size, from, landmark), signal));
  }

  /** Pauses, and ends a far jump where it has got to. */
  stop(): void {
    this.#moves = [];
    this.destination = undefined;
    this.#interrupted = true;
    this.playing = false;
    cancelAnimationFrame(this.#frameRequest);
  }

  play(): void {
    if (this.playing) return;
    if (this.state?.finished && !this.moving) this.goTo(0);
    this.playing = true;
    this.#view.requestUpdate();

    let last = performance.now();
    let owed = 1; // The first step answers the press at once.
    const onFrame = (): void => {
      const now = performance.now();
      const earned = (Math.min(now - last, LONGEST_FRAME_MS) / 1000) * this.stepsPerSecond;
      owed = Math.min(owed + earned, this.stepsPerSecond + 1);
      last = now;
      this.#frameRequest = requestAnimationFrame(onFrame);
      if (this.moving || owed < 1) return;
      const steps = Math.floor(owed);
      owed -= steps;
      this.#enqueue((from) => this.#playOn(from, steps));
    };
    this.#frameRequest = requestAnimationFrame(onFrame);
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    cancelAnimationFrame(this.#frameRequest);
    this.#enqueue((from) => from);
  }

  /** How many branches of the tree to fetch with each state; 0 for no tree. */
  showBranches(branches: number): void {
    if (branches === this.#branches) return;
    this.#branches = branches;
    if (this.state) this.#enqueue((from) => from);
  }

  /** After this the view hears nothing. */
  close(): void {
    this.stop();
    this.#task.cancel();
  }

  #playOn(from: number, steps: number): number {
    const stop = this.firstStop?.step ?? 0;
    if (from >= stop || from + steps < stop) return from + steps;
    this.pause();
    return stop;
  }

  #enqueue(move: Move): void {
    this.#moves.push(move);
    if (!this.moving) this.#move();
  }

  /** Makes the moves that are waiting, one at a time, and then comes to rest unless playing. */
  #move(): void {
    const move = this.#moves.shift();
    if (!move) return this.#settle();
    this.#interrupted = false;
    const work = async ({ signal }: TaskOptions): Promise<void> => {
      this.firstStop ??= await askSearch((remote) => remote.firstStop(this.size), signal);
      await this.#reach(await move(this.state?.step ?? 0, signal), signal);
      if (this.state?.finished) this.pause();
      else if (this.#moves.length === 0) this.#asked = 0;
    };
    this.#task.run('Moving', work, () => this.#move());
  }

  #settle(): void {
    const { state } = this;
    if (this.playing || !state) return;
    this.#onSettled(state, state.finished && this.#asked > state.step ? this.#asked : undefined);
  }

  /** The worker goes a slice at a time, and each slice's end is shown on the way. */
  async #reach(step: number, signal: AbortSignal): Promise<void> {
    do {
      const branches = this.#branches;
      // One job, so that the tree comes from the worker that has already got that far.
      const { state, tree } = await askSearch(async (remote) => {
        const reached = await remote.towards(this.size, step);
        return { state: reached, tree: await this.#treeAt(remote, reached.step, branches) };
      }, signal);
      signal.throwIfAborted();
      this.state = state;
      this.tree = tree;
      this.#treeBranches = branches;
      this.furthest = Math.max(this.furthest, state.step);
      const short = state.step < step && !state.finished && !this.#interrupted;
      this.farTarget = short ? step : undefined;
      if (!short && this.destination === step) this.destination = undefined;
      this.#view.requestUpdate();
    } while (this.farTarget !== undefined);
  }

  async #treeAt(
    remote: Remote<SearchService>,
    step: number,
    branches: number,
  ): Promise<Tree | undefined> {
    if (branches === 0) return undefined;
    const held = branches === this.#treeBranches ? this.tree : undefined;
    if (held && held.firstStep <= step && step <= held.lastStep) return held;
    return remote.tree(this.size, step, branches);
  }
}
