// What the tab needs to know of a method of search. Each is a file in methods/.

import type { Board } from '../../ui/board-model.ts';
import type { SearchSpec, SearchState } from '../../worker/search/search.ts';
import type { MarkName } from './key.ts';
import type { ListingLine } from './listing.ts';
import type { WORDS } from './words.ts';

export interface MethodView {
  /** The marks that any step from this board may show. */
  key(start: Board): MarkName[];
  /** Whether its tree's levels are the queens in the order placed, and not the rows. */
  readonly choosesRows?: true;
  /** Whether the option `sideways` changes it. */
  readonly goesSideways?: true;

  /** One plain sentence. `start` is the board before step 0, with the labels to speak in. */
  sentence(start: Board, state: SearchState): string;
  /** At least as long as any sentence but a solution's. The page keeps room, so nothing moves. */
  readonly longest: string;
  /** What the board shows at a step. */
  scene(start: Board, state: SearchState): Board;
  /** The running totals, by name. */
  totals(state: SearchState): Partial<Record<keyof typeof WORDS.totals, number | string>>;
  /** The same search as a Python program. */
  listing(spec: SearchSpec): ListingLine[];
}
