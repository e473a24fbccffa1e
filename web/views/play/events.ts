// What the tab tells its host page.

export interface MoveDetail {
  readonly kind: 'place' | 'remove' | 'cross' | 'uncross' | 'undo' | 'redo' | 'reset' | 'finish';
  /** For the first four kinds. Rows and columns are counted from 1, from the top left. */
  readonly square?: { readonly row: number; readonly column: number };
  /** All the queens on the board after the move, the fixed ones first. */
  readonly queens: readonly { readonly row: number; readonly column: number }[];
}

export interface SolvedDetail {
  /** Each row's column, from 1. */
  readonly columns: number[];
  /** The challenge that was solved, as FEN. */
  readonly position: string;
  readonly hints: number;
  /** The time on the game's clock. */
  readonly elapsedMs: number;
  /** Whether the solution came from Finish it. */
  readonly finishedForPlayer: boolean;
}

declare global {
  interface HTMLElementEventMap {
    /** The player has changed the board in Try it yourself. */
    'queens-move': CustomEvent<MoveDetail>;
    /** That move completed a solution, and did not only come back to the last one. */
    'queens-solved': CustomEvent<SolvedDetail>;
  }
}
