// How long counts would take on this device.

import type { CountSpec } from '../../clients/count/saved-counts.ts';
import { secondsFor } from '../../clients/count/speed.ts';
import { defaultWorkers, QUICK_SIZE } from '../../clients/count/workers.ts';
import { BY_COLOURS, BY_HALVES, totalPlan, type PlanSpec } from '../../runtime/ledger.ts';
import type { CountController } from './controller.ts';

/** A length of time, and the size that usually needs it, which stands in until the speed is known. */
interface Duration {
  readonly seconds: number;
  readonly usualSize: number;
}

export const A_MINUTE: Duration = { seconds: 60, usualSize: 21 };
export const A_WEEK: Duration = { seconds: 7 * 86_400, usualSize: 27 };

/** The seconds that the whole plan would take the processor. */
export function processorSeconds(counts: CountController, plan: PlanSpec): number | undefined {
  const workers = counts.settings.workers ?? defaultWorkers(counts.kernel, plan);
  // The tab times counting by colour as it opens. The half-board join loads only once it matters,
  // and a small board is counted in a moment either way.
  const small = plan.kind === 'total' && plan.size <= QUICK_SIZE;
  if (small) return secondsFor(counts.kernel, totalPlan(plan.size, BY_COLOURS), workers);
  if (plan.name === BY_HALVES) counts.askSpeed(plan.name);
  return secondsFor(counts.kernel, plan, workers);
}

export function takesAtLeast(counts: CountController, plan: PlanSpec, duration: Duration): boolean {
  const seconds = processorSeconds(counts, plan);
  return seconds === undefined ? plan.size >= duration.usualSize : seconds >= duration.seconds;
}

/** The processor's speed says nothing of a graphics card's. */
export function onGpuAlone(counts: CountController, spec: CountSpec): boolean {
  return counts.settings.engine === 'gpu' && spec.suitsGpu;
}

/** The seconds for what is left of a count, if they are known. */
export function secondsLeft(counts: CountController, spec: CountSpec): number | undefined {
  const seconds = onGpuAlone(counts, spec) ? undefined : processorSeconds(counts, spec.plan);
  const left = 1 - (counts.unfinished(spec)?.fraction ?? 0);
  return seconds === undefined ? undefined : seconds * left * spec.share;
}

/** For a long count that an older plan began: the seconds for a new one, if those are far fewer. */
export function secondsAnew(counts: CountController, spec: CountSpec): number | undefined {
  const { kind, size, name } = spec.plan;
  const usual = totalPlan(size);
  if (kind !== 'total' || spec.parts > 1 || name === usual.name) return undefined;
  const rest = secondsLeft(counts, spec) ?? 0;
  const anew = processorSeconds(counts, usual) ?? Infinity;
  return rest > 2 * anew + A_MINUTE.seconds ? anew : undefined;
}
