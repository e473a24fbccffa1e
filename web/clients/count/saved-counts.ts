// What there is to count, and the counts that the browser keeps.

import { planKey, readOnce, type Ledger, type PlanSpec } from '../../runtime/ledger.ts';
import { isRefusal, type Message } from '../../runtime/message.ts';
import type { Core } from '../../runtime/modules.ts';
import { deleteCount, loadCount, loadCounts, saveCount, type StoredCount } from './store.ts';

/** A plan and a shard of it. */
export interface CountSpec {
  /** An unfinished count is stored under it. */
  readonly key: string;
  readonly plan: PlanSpec;
  readonly part: number;
  readonly parts: number;
  /** Of the plan's units. With more parts than the plan has `blocks`, the last parts have none. */
  readonly share: number;
  readonly blocks: number;
  readonly suitsGpu: boolean;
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
  /** What the record holds: no file, a file that the kernel refuses, or another count. */
  readonly holds: { readonly refused?: Message; readonly other?: CountSpec };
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
  const about = ledger.about();
  const key = [planKey(plan), about.part, about.parts].join('/');
  const { done, units } = ledger.progress();
  return {
    spec: { key, plan, ...about },
    fraction: done === units ? 1 : done / units,
    finished: done === units,
    total: ledger.total(),
  };
}

export function specOf(kernel: Core, plan: PlanSpec, shard: string): CountSpec {
  return readOnce(kernel.createLedger(plan, shard), summarize).spec;
}

/** All but the times is read from the checksummed file. */
function readRecord(kernel: Core, key: string, record: unknown): SavedCount | DamagedCount {
  const { file, elapsedMs, savedAt, imported, unique } = Object(record) as Record<string, unknown>;
  if (!(file instanceof Uint8Array)) return { key, holds: {} };
  const bytes = file as StoredCount['file'];
  const ledger = kernel.readLedger(bytes);
  if (isRefusal(ledger)) return { key, holds: { refused: ledger.refusal } };
  const summary = readOnce(ledger, summarize);
  const { spec } = summary;
  if (![spec.key, finishedKey(spec)].includes(key)) return { key, holds: { other: spec } };
  const time = (ms: unknown): number => new Date(Number(ms)).getTime() || 0;
  return {
    ...summary,
    key,
    file: bytes,
    elapsedMs: time(elapsedMs),
    savedAt: time(savedAt),
    imported: imported === true,
    unique: typeof unique === 'bigint' ? unique : undefined,
  };
}

/** A damaged record is moved aside, so that the count can begin anew and nothing is deleted. */
export async function loadSavedCount(kernel: Core, key: string): Promise<SavedCount | undefined> {
  const record = await loadCount(key);
  if (record === undefined) return undefined;
  const read = readRecord(kernel, key, record);
  if (!('holds' in read)) return read;
  await saveCount(`${key}/damaged`, record);
  await deleteCount(key);
  return undefined;
}

/** Newest first. */
export async function listSavedCounts(
  kernel: Core,
): Promise<{ saved: SavedCount[]; damaged: DamagedCount[] }> {
  const saved: SavedCount[] = [];
  const damaged: DamagedCount[] = [];
  for (const [key, stored] of await loadCounts()) {
    const read = readRecord(kernel, key, stored);
    if ('holds' in read) damaged.push(read);
    else saved.push(read);
  }
  saved.sort((a, b) => b.savedAt - a.savedAt);
  // Where storage is full, a count's last checkpoint stays there after it has finished.
  const outdated = (one: SavedCount): boolean =>
    saved.some((other) => other.key === finishedKey(one.spec) && other.savedAt > one.savedAt);
  return { saved: saved.filter((one) => !outdated(one)), damaged };
}
