// Result files kept in the browser. What IndexedDB refuses is kept in memory, until the page closes.

import { createStore, del, entries, get, update } from 'idb-keyval';

/** A stored format: docs/long-counts.md describes it. */
export interface StoredCount {
  readonly file: Uint8Array<ArrayBuffer>;
  /** By the clock, over all sessions. */
  readonly elapsedMs: number;
  /** Milliseconds since 1970. It also tells one save from the next. */
  readonly savedAt: number;
  /** Set where some of the work came from result files. */
  readonly imported?: boolean;
  /** The genuinely different solutions, once they are counted too. */
  readonly unique?: bigint;
}

/** `overtaken`: another tab has written the count since this one read it, and that was left alone. */
export type SaveOutcome = 'saved' | 'unsaved' | 'overtaken';

const database = createStore('peaceful-queens', 'runs');
const unsaved = new Map<string, StoredCount>();

/** Blocked storage throws at once in some browsers and rejects in others. */
export async function attempt<T>(access: () => Promise<T>): Promise<T | undefined> {
  try {
    return await access();
  } catch {
    return undefined;
  }
}

function later(a: StoredCount | undefined, b: StoredCount | undefined): StoredCount | undefined {
  return a && b && b.savedAt > a.savedAt ? b : (a ?? b);
}

export async function loadCounts(): Promise<Map<string, StoredCount>> {
  const counts = new Map(await attempt(() => entries<string, StoredCount>(database)));
  for (const [key, count] of unsaved) counts.set(key, later(count, counts.get(key)) ?? count);
  return counts;
}

export async function loadCount(key: string): Promise<StoredCount | undefined> {
  return later(unsaved.get(key), await attempt(() => get<StoredCount>(key, database)));
}

/** `knownAt` is the `savedAt` of the count that this one carries on. The write is one transaction. */
export async function saveCount(
  key: string,
  count: StoredCount,
  knownAt = Infinity,
): Promise<SaveOutcome> {
  let outcome: SaveOutcome = 'saved';
  const replace = (stored: StoredCount | undefined): StoredCount => {
    if (!stored || !(stored.savedAt > knownAt)) return count;
    outcome = 'overtaken';
    return stored;
  };
  try {
    await update(key, replace, database);
    unsaved.delete(key);
    return outcome;
  } catch {
    unsaved.set(key, count);
    return 'unsaved';
  }
}

export async function deleteCount(key: string): Promise<void> {
  unsaved.delete(key);
  await attempt(() => del(key, database));
}

/** Asks the browser not to clear the storage when the disk fills. Firefox asks the reader. */
export function askToPersist(): void {
  void attempt(() => navigator.storage.persist());
}

/** Whether some work would be lost with the page. */
export function hasUnsavedCounts(): boolean {
  return unsaved.size > 0;
}
