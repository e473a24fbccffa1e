// Keeps two set-ups from filling the shared cache at once.
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, rmdir, stat, utimes, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cacheFolder } from './shell.js';

const TOUCH_MS = 2000;
/** A holder that has not touched its file for so long was killed. */
const STALE_MS = 30_000;

/**
 * The lock is a folder that holds its holder's file. A folder can be renamed onto another only if
 * that one is empty, so one rename both tests the lock and takes it.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withCacheLock(work) {
  const lock = path.join(cacheFolder(), 'lock');
  const holder = randomUUID();
  const own = `${lock}-${holder}`;
  await mkdir(own, { recursive: true });
  const take = async () => {
    await writeFile(path.join(own, holder), '');
    return rename(own, lock).then(
      () => true,
      (/** @type {NodeJS.ErrnoException} */ error) => {
        if (error.code === 'ENOTEMPTY' || error.code === 'EEXIST') return false;
        throw error;
      },
    );
  };
  for (let tries = 0; !(await take()); tries++) {
    if (tries === 10) console.error('Waiting for another set-up to finish.');
    await dropStaleHolder(lock);
    await sleep(200);
  }

  const file = path.join(lock, holder);
  const touching = setInterval(
    () => void utimes(file, new Date(), new Date()).catch(String),
    TOUCH_MS,
  );
  try {
    return await work();
  } finally {
    clearInterval(touching);
    await rm(file, { force: true });
    await rmdir(lock).catch(String); // The next holder may be in it already.
  }
}

/** @param {string} lock */
async function dropStaleHolder(lock) {
  for (const name of await readdir(lock).catch(() => [])) {
    const file = path.join(lock, name);
    const touched = await stat(file).catch(() => undefined);
    if (touched && Date.now() - touched.mtimeMs > STALE_MS) await rm(file, { force: true });
  }
}
