// The way in for every npm script: installs what is missing, then runs its arguments as a command
// with the toolchain and the npm packages first on PATH.
import { readFile, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { installEnvironment } from './setup/conda.js';
import { root, run } from './setup/shell.js';

async function useToolchain() {
  const toolchain = await installEnvironment(path.join(root, 'environment.yml'));
  const binaryen = await installEnvironment(path.join(root, 'tools/binaryen.yml'));
  const folders = [path.join(root, 'node_modules/.bin'), path.join(toolchain, 'bin')];
  process.env.PATH = [...folders, process.env.PATH].join(path.delimiter);
  process.env.QUEENS_TOOLCHAIN = toolchain;
  process.env.EM_BINARYEN_ROOT = binaryen;
  if (process.platform === 'linux')
    process.env.QUEENS_WGPU = await installEnvironment(path.join(root, 'tools/wgpu.yml'));
}

/** Installs the npm packages if the lock file has changed since the last time. */
async function installPackages() {
  const lock = await readFile(path.join(root, 'package-lock.json'), 'utf8');
  const installed = path.join(root, 'node_modules/.installed-lock');
  if (existsSync(installed) && (await readFile(installed, 'utf8')) === lock) return;
  await run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  await writeFile(installed, lock);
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
