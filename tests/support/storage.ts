// The browser's saved counts, read and written without the product's code.
import type { Page } from '@playwright/test';

/** A record as JSON can hold it: the result file in base64, and the bigint as text. */
export interface StoredRecord {
  file?: string;
  unique?: string;
  [field: string]: unknown;
}

/** Adds the records to IndexedDB, under their keys. */
export async function storeRecords(page: Page, all: Record<string, StoredRecord>): Promise<void> {
  await page.evaluate(async (records) => {
    const opening = indexedDB.open('peaceful-queens');
    opening.onupgradeneeded = () => opening.result.createObjectStore('runs');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('runs', 'readwrite');
    for (const [key, { file, unique, ...rest }] of Object.entries(records)) {
      const record = {
        ...rest,
        ...(file && { file: Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0)) }),
        ...(unique && { unique: BigInt(unique) }),
      };
      transaction.objectStore('runs').put(record, key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  }, all);
}

/** The counts in storage, by key, each with the time spent on it. */
export function stored(page: Page): Promise<Record<string, number>> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('peaceful-queens'));
    const store = database.transaction('runs').objectStore('runs');
    const [keys, runs] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    database.close();
    const times = (runs as { elapsedMs: number }[]).map(({ elapsedMs }) => elapsedMs);
    return Object.fromEntries(keys.map((key, i) => [key as string, times[i] ?? 0]));
  });
}
