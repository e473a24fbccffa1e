// Counts what the shaders do for whole units. Unlike times, these figures are the same on any GPU
// with the same limits, the software one included.
import { totalPlan, unwrap, WHOLE } from '../../web/runtime/ledger.ts';
import type { Core } from '../../web/runtime/modules.ts';
import { layOut } from '../../web/worker/gpu/round.ts';
import { compileStages } from '../../web/worker/gpu/stages.ts';
import { Workspace, type Report } from '../../web/worker/gpu/workspace.ts';

/** Averages over `samples` units spread evenly through the plan. Each is checked on the CPU. */
export async function countWork(
  kernel: Core,
  device: GPUDevice,
  size: number,
  samples: number,
): Promise<Map<string, number>> {
  const ledger = unwrap(kernel.createLedger(totalPlan(size), WHOLE));
  const { units } = ledger.progress();
  ledger.delete();
  const stages = await compileStages(device);
  const workspace = new Workspace(device);
  const averages = new Map<string, number>();
  for (let index = 0; index < samples; index++) {
    const unit = Math.floor(((index + 0.5) * units) / samples);
    const piece = kernel.describeUnits(totalPlan(size), unit, unit + 1);
    const round = layOut(size, kernel.describeBoard(size), [piece]);
    let report: Report;
    do {
      workspace.load(round);
      report = await workspace.run(round, stages);
      if (report.fullness > 1) throw new Error(`A whole unit of n=${size} does not fit.`);
    } while (!report.totals);
    if (report.totals[0] !== kernel.countPiece(totalPlan(size), piece)) {
      throw new Error(`The GPU got unit ${unit} of n=${size} wrong.`);
    }
    for (const [name, amount] of Object.entries(report.work)) {
      averages.set(name, (averages.get(name) ?? 0) + amount / samples);
    }
  }
  return averages;
}
