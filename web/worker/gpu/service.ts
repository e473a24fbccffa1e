// The GPU counter, as a worker offers it. A second worker recounts its samples.

import type { PlanSpec } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';
import { GpuCounter, type GpuResult } from './counter.ts';
import { findAdapter, grantedLimits } from './device.ts';
import { carve, type Sample } from './pieces.ts';
import { passesSelfCheck } from './self-check.ts';

export interface GpuService {
  /** Opens the device, and says whether it counts known units right. */
  start(): Promise<boolean>;
  count(plan: PlanSpec, ranges: Uint32Array, sample: Sample): Promise<GpuResult>;
  /** The sample's total by the CPU. */
  recount(plan: PlanSpec, sample: Sample): bigint;
}

export default function gpuService(kernel: Core): GpuService {
  let opening: Promise<GpuCounter> | undefined;

  async function open(): Promise<GpuCounter> {
    const found = await findAdapter();
    if (!found) throw new Error('this browser does not offer it to workers');
    // Large tables only slow a software adapter down.
    const requiredLimits = found.isSoftware ? {} : grantedLimits(found.adapter);
    return GpuCounter.create(kernel, await found.adapter.requestDevice({ requiredLimits }));
  }

  return {
    start: async () => passesSelfCheck(kernel, await (opening ??= open())),
    count: async (plan, ranges, sample) => (await (opening ??= open())).count(plan, ranges, sample),
    recount: (plan, sample) => kernel.countPiece(plan, carve(kernel, plan, sample)[0]),
  };
}
