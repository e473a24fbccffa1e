// What a GPU must get right before it is given any work.

import type { PlanSpec } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';
import type { GpuCounter } from './counter.ts';
import { unitPieces } from './pieces.ts';

/** Beside the kernel's known unit, some of an odd board, whose halves are cut differently. */
const ODD_BOARD = { size: 15, begin: 1000, end: 1008 };

export async function passesSelfCheck(kernel: Core, counter: GpuCounter): Promise<boolean> {
  const byGpu = async (plan: PlanSpec, begin: number, end: number): Promise<bigint | undefined> =>
    (await counter.count(plan, Uint32Array.of(begin, end))).subtotals[0];

  const { plan, unit, subtotal } = kernel.knownUnit();
  const { size, begin, end } = ODD_BOARD;
  const odd = { ...plan, size };
  const pieces = unitPieces(kernel, odd, begin, end);
  const byCpu = pieces.reduce((sum, piece) => sum + kernel.countPiece(odd, piece), 0n);
  return (
    (await byGpu(plan, unit, unit + 1)) === subtotal && (await byGpu(odd, begin, end)) === byCpu
  );
}
