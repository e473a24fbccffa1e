// This device's speed by each algorithm, from which the kernel's model gives a time for any plan.

import { BY_HALVES, planKey, totalPlan, type PlanSpec } from '../../runtime/ledger.ts';
import { once } from '../../runtime/load.ts';
import type { Core } from '../../runtime/modules.ts';
import type { CountProgress } from './progress.ts';
import { platform } from '../../runtime/platform.ts';
import { estimateSeconds } from './workers.ts';

const SAMPLE_SIZE = 18;

/** A real count tells the speed better than the sample once its workers have done this much. */
const TELLING_SECONDS = 1;
/** Units by halves differ widely in work, and those by colour little. */
const tellingUnits = ({ name }: PlanSpec): number => (name === BY_HALVES ? 1000 : 32);

/** The model takes a millisecond for each plan, which is too slow for every drawing. */
const works = new Map<string, number>();
/** Both by the name of the plan. */
const secondsPerWork = new Map<string, number>();
const samplings = new Map<string, () => Promise<void>>();

function workOf(kernel: Core, plan: PlanSpec): number {
  const key = planKey(plan);
  const work = works.get(key) ?? kernel.expectedWork(plan);
  works.set(key, work);
  return work;
}

/** Times the plans of this name, once for all the widgets of a page. */
export function sampleSpeed(kernel: Core, name: string): Promise<void> {
  const sample = async (): Promise<void> => {
    const plan = totalPlan(SAMPLE_SIZE, name);
    const seconds = await estimateSeconds(plan);
    if (!secondsPerWork.has(name)) secondsPerWork.set(name, seconds / workOf(kernel, plan));
  };
  const sampling = samplings.get(name) ?? once(sample);
  samplings.set(name, sampling);
  return sampling();
}

/** Returns a listener for the reports of one count, which has this `share` of the plan's units. */
export function learnSpeed(
  kernel: Core,
  plan: PlanSpec,
  share: number,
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
    if (done.seconds < TELLING_SECONDS || done.units < tellingUnits(plan)) return;
    const seconds = ((done.seconds / done.units) * units) / share;
    secondsPerWork.set(plan.name, seconds / workOf(kernel, plan));
  };
}

/** What this many workers would need for the whole plan, once the speed is known. */
export function secondsFor(kernel: Core, plan: PlanSpec, workers: number): number | undefined {
  const pace = secondsPerWork.get(plan.name);
  if (pace === undefined) return undefined;
  return (pace * workOf(kernel, plan)) / Math.min(workers, platform.cores());
}
