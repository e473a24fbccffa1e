// How much goes into one round: what fits the buffers and takes a few tens of milliseconds.

const TARGET_MS = 40;

/** No piece is cut smaller than this, because each part lists the other half all over again. */
export const LEAST_COST = 2 ** 18;

/** The pieces' costs are guesses, so a round aims to fill only this much of a buffer. */
const FULLNESS = 0.7;

export class Budget {
  #cost = LEAST_COST;
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  /** The most that the next round's pieces may cost together. */
  get cost(): number {
    return this.#cost;
  }

  /** Learns from a round. A short one says little, since much of its time was not the GPU's. */
  record(round: { cost: number; ms: number; fullness: number }): void {
    const load = Math.max(round.ms / TARGET_MS, round.fullness / FULLNESS);
    // Doubling the size of one piece nearly quadruples its time.
    const fitting = round.cost * (load > 1 ? 1 / load : Math.min(2, load ** -0.5));
    const cost = load > 1 ? Math.min(this.#cost, fitting) : Math.max(this.#cost, fitting);
    this.#cost = Math.max(LEAST_COST, Math.min(cost, this.#most));
  }
}
