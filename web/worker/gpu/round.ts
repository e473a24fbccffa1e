// Lays a round's pieces out as `struct Round` of shaders/round.wgsl.

import { expectedKeys, halfRows, LISTS, listsOf, PIECE_WORDS, type Piece } from './pieces.ts';

export interface Round {
  readonly input: Uint32Array<ArrayBuffer>;
  /** Comes back in the report, to show that the report is this round's. Never 0. */
  readonly stamp: number;
  readonly rows: number;
  readonly pieces: number;
  /** The most that any piece has. */
  readonly lists: number;
  /** How many counters the sorts need. */
  readonly counters: number;
  /** In all the lists, by the pieces' guesses. */
  readonly expectedKeys: number;
}

export const QUADRANTS = 4;
const SORT_WORDS = 2;

/** Finer buckets than this filter no better, since probes are skipped 32 at a time. */
const KEYS_PER_BUCKET = 32;

/** `board` is what the kernel's `describeBoard(size)` gives. */
export function layOut(size: number, board: Uint32Array, pieces: readonly Piece[]): Round {
  const rows = halfRows(size);
  const words = PIECE_WORDS + (QUADRANTS + LISTS) * SORT_WORDS;
  const input = new Uint32Array(board.length + pieces.length * words);
  const stamp = 1 + Math.floor(Math.random() * 0xfffffffe);
  input.set(board);
  input[0] = stamp;

  let at = board.length;
  let counters = 1; // The first is the shaders' OVERFLOWED.
  let allKeys = 0;
  let lists = 0;
  const addSort = (bits: number): void => {
    input[at++] = counters;
    input[at++] = bits;
    counters += (1 << bits) + 1;
  };
  for (const piece of pieces) {
    input.set(piece, at);
    at += PIECE_WORDS;
    lists = Math.max(lists, listsOf(piece));
    for (let quadrant = 0; quadrant < QUADRANTS; quadrant++) addSort(rows);
    for (let list = 0; list < LISTS; list++) {
      const keys = expectedKeys(piece, rows, list);
      addSort(32 - Math.clz32(keys / KEYS_PER_BUCKET));
      allKeys += keys;
    }
  }
  return { input, stamp, rows, pieces: pieces.length, lists, counters, expectedKeys: allKeys };
}
