// How long counts would take on this device.

import type { CountSpec } from '../../clients/count/saved-counts.ts';
import { secondsFor } from '../../clients/count/speed.ts';
import { defaultWorkers } from '../../clients/count/workers.ts';
import type { PlanSpec } from '../../runtime/ledger.ts';
import type { CountController } from './controller.ts';

/** A length of time, and the size that usually needs it, which stands in until the speed is known. */
interface Duration {
  readonly seconds: number;
  readonly usualSize: number;
}

export const A_MINUTE: Duration = { seconds: 60, usualSize: 20 };
export const A_WEEK: Duration = { seconds: 7 * 86_400, usualSize: 26 };

/** The seconds that the whole plan would take the processor. */
export function processorSeconds(counts: CountController, plan: PlanSpec): number | undefined {
  const workers = counts.settings.workers ?? defaultWorkers(counts.kernel, plan.size);
  return secondsFor(counts.kernel, plan, workers);
}

export function takesAtLeast(counts: CountController, plan: PlanSpec, duration: Duration): boolean {
  const seconds = processorSeconds(counts, plan);
  return seconds === undefined ? plan.size >= duration.usualSize : seconds >= duration.seconds;
}

/** The processor's speed says nothing of a graphics card's. */
export function onGpuAlone(counts: CountController, plan: PlanSpec): boolean {
  return counts.settings.engine === 'gpu' && plan.kind !== 'table';
}

/** The seconds for what is left of a count, if they are known. */
export function secondsLeft(counts: CountController, spec: CountSpec): number | undefined {
  const seconds = onGpuAlone(counts, spec.plan) ? undefined : processorSeconds(counts, spec.plan);
  const left = 1 - (counts.unfinished(spec)?.fraction ?? 0);
  return seconds === undefined ? undefined : (seconds * left) / spec.parts;
}
