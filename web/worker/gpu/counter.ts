// Counts batches of units on one device. It needs no page, so the benchmark runs it as it is.

import type { PlanSpec } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';
import { Backlog, type BatchPiece } from './backlog.ts';
import { Budget, LEAST_COST } from './budget.ts';
import type { Sample } from './pieces.ts';
import { layOut } from './round.ts';
import { compileStages, type Stage } from './stages.ts';
import { Workspace, type Report } from './workspace.ts';

export interface GpuResult {
  /** One for each range. */
  readonly subtotals: BigUint64Array;
  /** What the sample added to them. */
  readonly sampled: bigint;
}

interface PendingRound {
  readonly entries: readonly BatchPiece[];
  readonly cost: number;
  readonly result: Promise<Report & { ms: number }>;
}

/** The GPU already has the next rounds while one is read back. */
const MOST_PENDING_ROUNDS = 3;

/** Errors say what went wrong in words that can follow a colon. */
export class GpuCounter {
  readonly #kernel: Core;
  readonly #stages: readonly Stage[];
  readonly #workspace: Workspace;
  #budget?: { size: number; budget: Budget };

  static async create(kernel: Core, device: GPUDevice): Promise<GpuCounter> {
    return new GpuCounter(kernel, await compileStages(device), new Workspace(device));
  }

  constructor(kernel: Core, stages: readonly Stage[], workspace: Workspace) {
    this.#kernel = kernel;
    this.#stages = stages;
    this.#workspace = workspace;
  }

  /** One call at a time. `ranges` holds the begin and the end of each range of units. */
  async count(plan: PlanSpec, ranges: Uint32Array, sample?: Sample): Promise<GpuResult> {
    const backlog = new Backlog(this.#kernel, plan, ranges, sample);
    const board = this.#kernel.describeBoard(plan.size);
    const budget = this.#budgetFor(plan.size);
    const subtotals = new BigUint64Array(ranges.length / 2);
    let sampled = 0n;
    const pending: PendingRound[] = [];
    for (;;) {
      const next = pending.length < MOST_PENDING_ROUNDS ? backlog.take(budget.cost) : undefined;
      if (next) {
        const result = this.#launch(plan.size, board, next.entries, pending.length);
        result.catch(() => undefined); // Only the first failure is reported.
        pending.push({ ...next, result });
        continue;
      }
      const round = pending.shift();
      if (!round) return { subtotals, sampled };

      const { totals, fullness, ms } = await round.result;
      if (totals || fullness > 1) budget.record({ cost: round.cost, ms, fullness });
      if (fullness > 1 && round.cost <= LEAST_COST) throw new Error('its memory overflowed');
      // By now the buffers are larger, or the rounds smaller.
      if (!totals) backlog.putBack(round.entries);
      for (const [index, entry] of totals ? round.entries.entries() : []) {
        const total = totals?.[index] ?? 0n;
        subtotals[entry.range] = (subtotals[entry.range] ?? 0n) + total;
        if (entry.sampled) sampled += total;
      }
    }
  }

  #budgetFor(size: number): Budget {
    if (this.#budget?.size !== size) {
      this.#budget = { size, budget: new Budget(this.#workspace.mostKeys) };
    }
    return this.#budget.budget;
  }

  /** A round's time is its share of the wait for itself and the rounds ahead of it. */
  async #launch(
    size: number,
    board: Uint32Array,
    entries: readonly BatchPiece[],
    ahead: number,
  ): PendingRound['result'] {
    const round = layOut(
      size,
      board,
      entries.map((entry) => entry.piece),
    );
    const start = performance.now();
    this.#workspace.load(round);
    const report = await this.#workspace.run(round, this.#stages);
    return { ...report, ms: (performance.now() - start) / (ahead + 1) };
  }
}
