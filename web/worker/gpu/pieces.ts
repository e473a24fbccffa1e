// A piece is a unit, or a part of a large one, in the words that wasm/bindings/core/gpu.cpp gives.

import type { PlanSpec } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';

export type Piece = Uint32Array<ArrayBuffer>;

export const MATCHES = 5;
const HALF_WORDS = 16;
const MATCH_WORDS = 5;
export const PIECE_WORDS = 2 * HALF_WORDS + MATCHES * MATCH_WORDS;

/** A piece has a top and a bottom list for each match, numbered in that order. */
export const LISTS = 2 * MATCHES;

function cut(words: Uint32Array<ArrayBuffer>): Piece[] {
  return Array.from({ length: words.length / PIECE_WORDS }, (_, index) =>
    words.subarray(index * PIECE_WORDS, (index + 1) * PIECE_WORDS),
  );
}

/** One piece for each unit from `begin` up to `end`. */
export function unitPieces(kernel: Core, plan: PlanSpec, begin: number, end: number): Piece[] {
  return cut(kernel.describeUnits(plan, begin, end));
}

/** Two smaller pieces with the same total. */
export function split(kernel: Core, piece: Piece): Piece[] {
  return cut(kernel.splitPiece(piece));
}

/** The rows of each half of a board. */
export function halfRows(size: number): number {
  return size >> 1;
}

/** How many lists are in use, and at least one pair. A match that is not in use weighs 0. */
export function listsOf(piece: Piece): number {
  let matches = MATCHES;
  while (matches > 1 && piece[2 * HALF_WORDS + matches * MATCH_WORDS - 1] === 0) matches--;
  return 2 * matches;
}

/** A guess at a list's length: its half's keys, by its share of the ranks. */
export function expectedKeys(piece: Piece, rows: number, list: number): number {
  const side = list % 2;
  const range = 2 * HALF_WORDS + (list >> 1) * MATCH_WORDS + 2 * side;
  const ranks = Math.min(piece[range + 1] ?? 0, 2 ** rows) - (piece[range] ?? 0);
  return ((piece[(side + 1) * HALF_WORDS - 1] ?? 0) * ranks) / 2 ** rows;
}

/** The memory and the time that a piece takes, in keys. Even an empty one has its counters. */
export function costOf(piece: Piece, rows: number): number {
  let cost = 4 * 2 ** rows + rows ** 3;
  for (let list = 0; list < LISTS; list++) cost += expectedKeys(piece, rows, list);
  return cost;
}

/** What the CPU recounts of one batch: a unit, or the part of it that `turns` leads to. */
export interface Sample {
  readonly unit: number;
  /** Each bit chooses one of two parts. */
  readonly turns: number;
}

/** A piece of this cost takes the CPU about a tenth of a second. */
const MOST_SAMPLE_COST = 2 ** 20;

/** Cuts the sampled unit into the piece to recount and the others. */
export function carve(kernel: Core, plan: PlanSpec, sample: Sample): [Piece, ...Piece[]] {
  const others: Piece[] = [];
  let piece = kernel.describeUnits(plan, sample.unit, sample.unit + 1);
  for (
    let turns = sample.turns;
    costOf(piece, halfRows(plan.size)) > MOST_SAMPLE_COST;
    turns >>= 1
  ) {
    for (const [index, part] of split(kernel, piece).entries()) {
      if (index === (turns & 1)) piece = part;
      else others.push(part);
    }
  }
  return [piece, ...others];
}

/** A sample from anywhere in the ranges, which hold the begin and the end of each range of units. */
export function randomSample(ranges: Uint32Array): Sample {
  const below = (limit: number): number => Math.floor(Math.random() * limit);
  const [begin = 0, end = 0] = ranges.subarray(2 * below(ranges.length / 2));
  return { unit: begin + below(end - begin), turns: below(2 ** 30) };
}
