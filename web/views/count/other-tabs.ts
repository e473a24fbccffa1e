// Follows the counts that other tabs and widgets are running. Locks send no events, so it polls.

import type { ReactiveController } from 'lit';

import { CountInUse, lockedCounts } from '../../clients/count/count-lock.ts';
import type { View } from '../view.ts';
import type { CountController } from './controller.ts';

const POLL_MS = 1000;

export class OtherTabs implements ReactiveController {
  /** The keys of their counts. */
  running: readonly string[] = [];

  readonly #view: View;
  readonly #counts: CountController;
  #timer: ReturnType<typeof setInterval> | undefined;

  /** A count may also have begun and ended between two polls, or on a page without locks. */
  readonly #refresh = (): void => void this.#counts.refresh();

  constructor(view: View, counts: CountController) {
    this.#view = view;
    this.#counts = counts;
    view.addController(this);
  }

  hostConnected(): void {
    window.addEventListener('focus', this.#refresh);
    this.#timer = setInterval(() => this.#view.active && void this.#poll(), POLL_MS);
    void this.#poll();
    this.#refresh();
  }

  hostDisconnected(): void {
    window.removeEventListener('focus', this.#refresh);
    clearInterval(this.#timer);
  }

  async #poll(): Promise<void> {
    const counts = this.#counts;
    const own = counts.locked;
    const running = (await lockedCounts()).filter((key) => key !== own && key !== counts.locked);
    const outdated = [...counts.problems].filter(
      ([key, problem]) => problem instanceof CountInUse && !running.includes(key),
    );
    for (const [key] of outdated) counts.problems.delete(key);
    const changed = running.length + this.running.length + outdated.length > 0;
    this.running = running;
    if (changed) await counts.refresh();
  }
}
