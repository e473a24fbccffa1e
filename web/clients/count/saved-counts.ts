// What there is to count, and the counts that the browser keeps.

import { planKey, readOnce, type Ledger, type PlanSpec } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';
import { loadCounts, type StoredCount } from './store.ts';

/** A plan and a shard of it. */
export interface CountSpec {
  /** An unfinished count is stored under it. */
  readonly key: string;
  readonly plan: PlanSpec;
  readonly part: number;
  readonly parts: number;
  /** "the count for n=20", "part 3/12 of the 2-row table for n=24". */
  readonly description: string;
}

/** What a ledger holds. */
export interface Summary {
  readonly spec: CountSpec;
  readonly fraction: number;
  /** Whether all its work is done. For a shard that is still no total. */
  readonly finished: boolean;
  readonly total: bigint | undefined;
}

export interface SavedCount extends StoredCount, Summary {
  readonly key: string;
}

export interface DamagedCount {
  readonly key: string;
  readonly damage: string;
}

/** A finished count has a place of its own, so that counting again cannot lose it. */
export function finishedKey(spec: CountSpec): string {
  return `${spec.key}/finished`;
}

export function shardText({ part, parts }: Pick<CountSpec, 'part' | 'parts'>): string {
  return `${String(part)}/${String(parts)}`;
}

export function summarize(ledger: Ledger): Summary {
  const plan = ledger.plan();
  const { part, parts, description } = ledger.about();
  const key = [planKey(plan), part, parts].join('/');
  const { done, units } = ledger.progress();
  return {
    spec: { key, plan, part, parts, description },
    fraction: done === units ? 1 : done / units,
    finished: done === units,
    total: ledger.total(),
  };
}

export function specOf(kernel: Core, plan: PlanSpec, shard: string): CountSpec {
  return readOnce(kernel.createLedger(plan, shard), summarize).spec;
}

/** Newest first. Everything but the times is read from the checksummed file. */
export async function listSavedCounts(
  kernel: Core,
): Promise<{ saved: SavedCount[]; damaged: DamagedCount[] }> {
  const saved: SavedCount[] = [];
  const damaged: DamagedCount[] = [];
  for (const [key, stored] of await loadCounts()) {
    try {
      saved.push({ ...stored, ...readOnce(kernel.readLedger(stored.file), summarize), key });
    } catch (error) {
      damaged.push({ key, damage: (error as Error).message });
    }
  }
  saved.sort((a, b) => b.savedAt - a.savedAt);
  // Where storage is full, a count's last checkpoint stays there after it has finished.
  const outdated = (one: SavedCount): boolean =>
    saved.some((other) => other.key === finishedKey(one.spec) && other.savedAt > one.savedAt);
  return { saved: saved.filter((one) => !outdated(one)), damaged };
}
