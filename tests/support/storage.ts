// The browser's saved counts, read and written without the product's code.
import type { Page } from '@playwright/test';

/** A record as JSON can hold it: the result file in base64, and the bigint as text. */
export interface StoredRecord {
  file?: string;
  bytes?: string;
  unique?: string;
  [field: string]: unknown;
}

/** Adds the records to IndexedDB, under their keys. */
export async function storeRecords(
  page: Page,
  all: Record<string, StoredRecord>,
  database = 'peaceful-queens',
  store = 'runs',
): Promise<void> {
  await page.evaluate(
    async ({ all, database, store }) => {
      const decoded = (text: string) =>
        Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => opening.result.createObjectStore(store);
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction(store, 'readwrite');
      for (const [key, { file, bytes, unique, ...rest }] of Object.entries(all)) {
        const record = {
          ...rest,
          ...(file && { file: decoded(file) }),
          ...(bytes && { bytes: decoded(bytes) }),
          ...(unique && { unique: BigInt(unique) }),
        };
        transaction.objectStore(store).put(record, key);
      }
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    },
    { all, database, store },
  );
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
