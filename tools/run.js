// The way in for every npm script: installs what is missing, then runs its arguments as a command
// with the toolchain and the npm packages first on PATH.
import { readFile, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { installEnvironment } from './setup/conda.js';
import { withCacheLock } from './setup/lock.js';
import { root, run } from './setup/shell.js';
import { environmentsFor } from './setup/toolchain.js';

async function useToolchain() {
  // The package is tested on the Node that started this too, which may be older.
  process.env.QUEENS_USER_NODE ??= process.execPath;
  for (const [variable, file] of Object.entries(environmentsFor())) {
    process.env[variable] = await installEnvironment(path.join(root, file));
  }
  const folders = [path.join(root, 'node_modules/.bin'), `${process.env.QUEENS_TOOLCHAIN}/bin`];
  process.env.PATH = [...folders, process.env.PATH].join(path.delimiter);
}

/** Installs the npm packages if the lock file has changed since the last time. */
async function installPackages() {
  const lock = await readFile(path.join(root, 'package-lock.json'), 'utf8');
  const installed = path.join(root, 'node_modules/.installed-lock');
  const current = async () => existsSync(installed) && (await readFile(installed, 'utf8')) === lock;
  if (await current()) return;
  await withCacheLock(async () => {
    if (await current()) return;
    await run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
    await writeFile(installed, lock);
  });
}

try {
  const [program = '', ...args] = process.argv.slice(2);
  await useToolchain();
  await installPackages();
  await run(program, args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
