// The few solutions that the view holds, and the one search at a time that fetches more.
import {
  fetchCensus,
  fetchNumber,
  fetchPage,
  type Census,
  type Listing,
  type SeekOptions,
} from '../../clients/solutions.ts';
import { Task, type TaskOptions } from '../../ui/task.ts';
import type { View } from '../view.ts';

/** How many solutions are fetched on each side of the one wanted. */
const REACH = 60;
/** More are fetched once fewer than this are held on one side. The gallery shows fewer. */
const MARGIN = 20;

/** Serves one size and one list. The view makes another when either changes. */
export class SolutionCache implements Listing {
  readonly n: number;
  readonly unique: boolean;
  census?: Census;
  /** From 0 to 1, while the reader is kept waiting. */
  progress?: number;

  #first = 1;
  #lists: number[][] = [];
  /** The search under way: for the solutions around a number, or for the number of a solution. */
  readonly #task: Task<number | readonly number[]>;

  constructor(view: View, census?: Census) {
    this.n = view.state.n;
    this.unique = view.state.unique;
    this.#task = new Task(view, view.host.fail);
    this.census = census;
  }

  /** Undefined until counted. It is at most 14,772,512. */
  get total(): number | undefined {
    return this.census && Number(this.unique ? this.census.unique : this.census.all);
  }

  get locating(): boolean {
    return typeof this.#task.goal === 'object';
  }

  at(number: number): number[] | undefined {
    return this.#lists[number - this.#first];
  }

  /** Fetches what is missing of this solution, its neighbours and the totals. */
  want(number: number): void {
    if (this.locating || this.#task.goal === number) return;
    if (!this.#surrounds(number)) {
      const first = Math.max(1, number - REACH);
      const length = number + REACH - first;
      const fetch = async (options: SeekOptions) => {
        const lists = await fetchPage(this, first, length, options);
        // A number past the end fetches nothing, and the total then says so.
        const census = lists.length < length ? await fetchCensus(this.n, options) : this.census;
        return { lists, census };
      };
      this.#seek(number, fetch, ({ lists, census }) => {
        [this.#first, this.#lists, this.census] = [first, lists, census];
      });
    } else if (!this.census) {
      const fetch = ({ signal }: SeekOptions) => fetchCensus(this.n, { signal });
      this.#seek(number, fetch, (census) => (this.census = census));
    } else {
      this.stop();
    }
  }

  /** Finds a solution's number, in either list. */
  locate(list: readonly number[], unique: boolean, found: (number: number) => void): void {
    this.#seek(list, (options) => fetchNumber(list, unique, options), found);
  }

  stop(): void {
    this.#task.cancel();
    this.progress = undefined;
  }

  #surrounds(number: number): boolean {
    const last = Math.min(number + MARGIN, this.total ?? Infinity);
    return last === 0 || Boolean(this.at(Math.max(1, number - MARGIN)) && this.at(last));
  }

  /** `progress` outlasts one search, so that a slider dragged during a long one keeps its bar. */
  #seek<T>(
    goal: number | readonly number[],
    fetch: (options: SeekOptions) => Promise<T>,
    done: (result: T) => void,
  ): void {
    const work = ({ signal, onProgress }: TaskOptions): Promise<T> =>
      fetch({ signal, onProgress: (share) => onProgress({ fraction: (this.progress = share) }) });
    this.#task.run(goal, work, (result) => {
      this.progress = undefined;
      done(result);
    });
  }
}
