// Puts questions about positions to a worker.
import { proxy, type Remote } from 'comlink';

import { runJob, service } from '../runtime/jobs.ts';
import { play, type Play } from '../runtime/modules.ts';
import type { OnSearch, PositionsService } from '../worker/play/positions.ts';

export interface SolverOptions {
  /** Stops the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  /** Called about ten times a second once the work has taken that long. */
  readonly onProgress?: OnSearch | undefined;
}

const positions = service<PositionsService>(play, 'positions');

/** `report` is the progress callback, in a form that can be sent to the worker. */
export function ask<T>(
  { signal, onProgress }: SolverOptions,
  job: (solver: Remote<PositionsService>, report: OnSearch) => Promise<T>,
): Promise<T> {
  const report = proxy<OnSearch>((progress) => {
    if (!signal?.aborted) onProgress?.(progress);
  });
  return runJob(positions, (solver) => job(solver, report), signal);
}

/** Whether a text has more bytes of UTF-8 than the kernel takes. Makes no copy of it. */
export function isTooLarge(text: string, rules: Play): boolean {
  const limit = rules.maxTextBytes();
  let bytes = text.length;
  for (let i = 0; i < text.length && bytes <= limit; i++) {
    const unit = text.charCodeAt(i);
    const halfOfPair = unit >= 0xd800 && unit < 0xe000;
    if (unit >= 0x80) bytes += unit < 0x800 || halfOfPair ? 1 : 2;
  }
  return bytes > limit;
}

/** Starts a worker, so that the first question need not wait for one. That reports any failure. */
export function warmSolver(): void {
  ask({}, (solver) => solver.readPosition('Q', {})).catch(() => undefined);
}
