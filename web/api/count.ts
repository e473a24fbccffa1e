// Counting from script. docs/api.md is the reference.

import { countPlan } from '../clients/count/count.ts';
import type { CountOptions } from '../clients/count/options.ts';
import { totalPlan } from '../runtime/ledger.ts';

export type { CountOptions };
export { defaultWorkersFor as defaultWorkers } from '../clients/count/count.ts';
export type { CountProgress, Span, TakerProgress } from '../clients/count/progress.ts';

/** The number of ways to place `n` peaceful queens on an `n` by `n` board, for `n` from 1 to 28. */
export function count(n: number, options: CountOptions = {}): Promise<bigint> {
  return countPlan(totalPlan(n), options);
}
