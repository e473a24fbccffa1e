// How fast a GPU counts on this device, and so how much to give it.

/** Long enough to hide the gap between batches, short enough for lively progress. */
const SHORTEST_BATCH_SECONDS = 0.5;
/** A closed tab loses a batch. */
const LONGEST_BATCH_SECONDS = 4;

/** Units differ widely in work, so one quick batch is trusted only so far. */
const MOST_GROWTH = 8;

/** The first batches are too small to keep a GPU busy, so it is not judged sooner. */
const TRIAL_SECONDS = 2;

export class BatchSizer {
  batchSeconds = SHORTEST_BATCH_SECONDS;
  batchUnits = 1;
  #units = 0;
  #seconds = 0;

  /** A batch should outlast the CPU's check of its sample, or the GPU would stand waiting. */
  record(units: number, seconds: number, checkSeconds: number): void {
    this.#units += units;
    this.#seconds += seconds;
    const outlasting = Math.max(SHORTEST_BATCH_SECONDS, 2 * checkSeconds);
    this.batchSeconds = Math.min(outlasting, LONGEST_BATCH_SECONDS);
    this.batchUnits = Math.ceil(units * Math.min(MOST_GROWTH, this.batchSeconds / seconds));
  }

  provesSlowerThan(unitsPerSecond: number): boolean {
    return this.#seconds >= TRIAL_SECONDS && this.#units / this.#seconds < unitsPerSecond;
  }
}
