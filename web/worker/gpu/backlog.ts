// The pieces of a batch that are still to be counted, handed out a round at a time.

import type { PlanSpec } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';
import { carve, costOf, halfRows, split, unitPieces, type Piece, type Sample } from './pieces.ts';

export interface BatchPiece {
  readonly piece: Piece;
  /** The range of the batch that it belongs to. */
  readonly range: number;
  /** Whether the CPU recounts it. */
  readonly sampled: boolean;
}

const MOST_PIECES = 2048;

/** Asked of the kernel in one call. */
const UNITS_AT_ONCE = 256;

function* piecesOf(
  kernel: Core,
  plan: PlanSpec,
  ranges: Uint32Array,
  sample?: Sample,
): Generator<BatchPiece, undefined> {
  for (let range = 0; 2 * range < ranges.length; range++) {
    const [begin = 0, end = 0] = ranges.subarray(2 * range);
    for (let unit = begin; unit < end;) {
      for (const piece of unitPieces(kernel, plan, unit, Math.min(unit + UNITS_AT_ONCE, end))) {
        if (unit++ === sample?.unit) {
          yield* carve(kernel, plan, sample).map((part, index) => ({
            piece: part,
            range,
            sampled: index === 0,
          }));
        } else {
          yield { piece, range, sampled: false };
        }
      }
    }
  }
}

export class Backlog {
  readonly #kernel: Core;
  readonly #rows: number;
  readonly #fresh: Iterator<BatchPiece, undefined>;
  /** Parts of split pieces, and pieces that were put back. The last goes next. */
  readonly #stack: BatchPiece[] = [];

  constructor(kernel: Core, plan: PlanSpec, ranges: Uint32Array, sample?: Sample) {
    this.#kernel = kernel;
    this.#rows = halfRows(plan.size);
    this.#fresh = piecesOf(kernel, plan, ranges, sample);
  }

  /** Entries that cost at most `budget` together, or nothing if none are left. */
  take(budget: number): { entries: BatchPiece[]; cost: number } | undefined {
    const entries: BatchPiece[] = [];
    let cost = 0;
    while (entries.length < MOST_PIECES) {
      const entry = this.#stack.pop() ?? this.#fresh.next().value;
      if (!entry) break;
      const own = costOf(entry.piece, this.#rows);
      if (own > budget) {
        this.putBack(split(this.#kernel, entry.piece).map((piece) => ({ ...entry, piece })));
      } else if (cost + own > budget) {
        this.putBack([entry]);
        break;
      } else {
        entries.push(entry);
        cost += own;
      }
    }
    return entries.length > 0 ? { entries, cost } : undefined;
  }

  /** They go next, in the same order. */
  putBack(entries: readonly BatchPiece[]): void {
    this.#stack.push(...[...entries].reverse());
  }
}
