// Adds the time that passes to a game, while it is being played and its page is on show.
import type { ReactiveController, ReactiveElement } from 'lit';

import type { Game } from './game.ts';

export class Clock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #played: () => Game | undefined;
  readonly #onStop: (game: Game) => void;
  #timed: Game | undefined;
  #since = 0;
  #tick?: ReturnType<typeof setTimeout>;

  /** `played` gives the game whose clock should run, if any. */
  constructor(host: ReactiveElement, played: () => Game | undefined, onStop: (game: Game) => void) {
    this.#host = host;
    this.#played = played;
    this.#onStop = onStop;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.sync);
    addEventListener('pagehide', this.sync);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.sync);
    removeEventListener('pagehide', this.sync);
    this.sync();
  }

  hostUpdate(): void {
    this.sync();
  }

  /** Brings the game's time up to date, and starts or stops. */
  readonly sync = (event?: Event): void => {
    const [before, now] = [this.#timed, performance.now()];
    if (before) before.elapsedMs += now - this.#since;
    const shown = this.#host.isConnected && !document.hidden && event?.type !== 'pagehide';
    const game = (this.#timed = shown ? this.#played() : undefined);
    this.#since = now;
    if (before && before !== game) this.#onStop(before);
    clearTimeout(this.#tick);
    if (!game) return;
    this.#tick = setTimeout(() => this.#host.requestUpdate(), 1000 - (game.elapsedMs % 1000));
  };
}
