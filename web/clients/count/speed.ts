// This device's speed, from which the kernel's model of the work gives a time for any plan.

import { planKey, totalPlan, type PlanSpec } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';
import type { CountProgress } from './progress.ts';
import { platform } from '../../runtime/platform.ts';
import { estimateSeconds } from './workers.ts';

const SAMPLE = totalPlan(18);

/** A real count tells the speed better than the sample once its workers have done this much. */
const TELLING = { seconds: 1, units: 1000 };

/** The model takes a millisecond for each plan, which is too slow for every drawing. */
const works = new Map<string, number>();
let secondsPerWork: number | undefined;

function workOf(kernel: Core, plan: PlanSpec): number {
  const key = planKey(plan);
  const work = works.get(key) ?? kernel.expectedWork(plan);
  works.set(key, work);
  return work;
}

export async function sampleSpeed(kernel: Core): Promise<void> {
  const seconds = await estimateSeconds(SAMPLE);
  secondsPerWork ??= seconds / workOf(kernel, SAMPLE);
}

/** Returns a listener for the reports of one count, of one of the plan's `parts`. */
export function learnSpeed(
  kernel: Core,
  plan: PlanSpec,
  parts: number,
): (progress: CountProgress) => void {
  const done = { seconds: 0, units: 0 };
  return ({ spans, takers, units }) => {
    for (const span of spans.filter(({ taker }) => takers[taker]?.engine === 'cpu')) {
      done.seconds += (span.endMs - span.startMs) / 1000;
      done.units += span.units;
    }
    // The model is rough for positions, and workers that share a core look slow.
    if (
      plan.kind === 'completions' ||
      takers.filter(({ engine }) => engine === 'cpu').length > platform.cores()
    )
      return;
    if (done.seconds < TELLING.seconds || done.units < TELLING.units) return;
    secondsPerWork = ((done.seconds / done.units) * units * parts) / workOf(kernel, plan);
  };
}

/** What this many workers would need for the whole plan, once the speed is known. */
export function secondsFor(kernel: Core, plan: PlanSpec, workers: number): number | undefined {
  if (secondsPerWork === undefined) return undefined;
  return (secondsPerWork * workOf(kernel, plan)) / Math.min(workers, platform.cores());
}
