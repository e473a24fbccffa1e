// Runs in the browser: the GPU's host code with the kernel beside it, for tests to compare them.
import { totalPlan, unwrap, WHOLE, type PlanSpec } from '../../web/runtime/ledger.ts';
import { loadCore } from '../../web/runtime/modules.ts';
import { GpuCounter } from '../../web/worker/gpu/counter.ts';
import { findAdapter, grantedLimits } from '../../web/worker/gpu/device.ts';
import { carve, PIECE_WORDS, unitPieces } from '../../web/worker/gpu/pieces.ts';
import { layOut, QUADRANTS } from '../../web/worker/gpu/round.ts';
import { compileStages } from '../../web/worker/gpu/stages.ts';
import { Workspace } from '../../web/worker/gpu/workspace.ts';

export interface Comparison {
  readonly gpu: bigint[];
  readonly cpu: bigint[];
}

export interface Setting {
  /** Beyond WebGPU's default limits. */
  readonly granted?: boolean;
}

/** A fresh device, and what the tests do with it. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types
export async function open({ granted }: Setting = {}) {
  const kernel = await loadCore();
  const found = await findAdapter();
  if (!found) throw new Error('Chromium offers no adapter.');
  const requiredLimits = granted ? grantedLimits(found.adapter) : {};
  const device = await found.adapter.requestDevice({ requiredLimits });
  const stages = await compileStages(device);
  const workspace = new Workspace(device);
  const counter = new GpuCounter(kernel, stages, workspace);

  let pieces = 0;
  const run = workspace.run.bind(workspace);
  workspace.run = async (...given) => {
    const report = await run(...given);
    pieces += report.totals?.length ?? 0;
    return report;
  };

  function unitsOf(plan: PlanSpec): number[] {
    const ledger = unwrap(kernel.createLedger(plan, WHOLE));
    const { units } = ledger.progress();
    ledger.delete();
    return Array.from({ length: units }, (_, unit) => unit);
  }

  /** Unit by unit: those given, or all. */
  async function compare(plan: PlanSpec, units = unitsOf(plan)): Promise<Comparison> {
    const ranges = Uint32Array.from(units.flatMap((unit) => [unit, unit + 1]));
    const byCpu = unwrap(kernel.createCounter(plan));
    const cpu = [...byCpu.count(ranges).subtotals];
    byCpu.delete();
    return { gpu: [...(await counter.count(plan, ranges)).subtotals], cpu };
  }

  /** The pieces of one unit as the CPU counts them, the sample first, and the unit itself. */
  function carved(size: number, unit: number, turns: number): { parts: bigint[]; whole: bigint } {
    const parts = carve(kernel, totalPlan(size), { unit, turns }).map((part) =>
      kernel.countPiece(totalPlan(size), part),
    );
    const [whole = new Uint32Array()] = unitPieces(kernel, totalPlan(size), unit, unit + 1);
    return { parts, whole: kernel.countPiece(totalPlan(size), whole) };
  }

  /** Joins two made-up lists, each of whole strips, with no listing. */
  async function join(
    tops: bigint[],
    bottoms: bigint[],
    weight: number,
  ): Promise<bigint | undefined> {
    const piece = new Uint32Array(PIECE_WORDS);
    piece[36] = weight; // After two halves of 16 words, and the first match's ranks.
    const round = { ...layOut(2, kernel.describeBoard(2), [piece]), expectedKeys: 2 ** 16 };
    workspace.load(round);
    const keys = BigUint64Array.from([...tops, ...bottoms]);
    const bounds = Uint32Array.of(0, tops.length, tops.length, keys.length);
    const { queue } = device;
    queue.writeBuffer(workspace.buffer('keys'), 0, keys);
    // The overflow flag and three counters for each quadrant come before the lists' bounds.
    queue.writeBuffer(workspace.buffer('counters'), 4 * (1 + 3 * QUADRANTS), bounds);
    queue.writeBuffer(
      workspace.buffer('report'),
      0,
      Uint32Array.of(round.stamp, 0, 0, keys.length),
    );
    const last = stages.filter(({ name }) => name === 'strips' || name === 'join');
    return (await workspace.run(round, last)).totals?.[0];
  }

  return { compare, carved, join, piecesCounted: () => pieces };
}
