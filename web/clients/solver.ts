// Puts questions about positions to a worker.
import { proxy, type Remote } from 'comlink';

import { runJob, service } from '../runtime/jobs.ts';
import { play } from '../runtime/modules.ts';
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

/** Starts a worker, so that the first question need not wait for one. That reports any failure. */
export function warmSolver(): void {
  ask({}, (solver) => solver.readPosition('Q', {})).catch(() => undefined);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
