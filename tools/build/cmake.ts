// Builds the C++ through the presets of CMakePresets.json.
import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';

import { run } from '../setup/shell.js';
import { writeConstants } from './constants.ts';
import { labOption } from './lab.ts';

/** The kernel's WebAssembly modules. */
export const MODULES = ['core', 'halves', 'merge', 'search', 'play', 'gpu'];

export type Preset = 'wasm' | 'native' | 'sanitize';

/** When CMake finds that the compiler has changed, it forgets the preset's other settings. */
async function madeByThisToolchain(preset: Preset): Promise<boolean> {
  const cache = await readFile(`build/${preset}/CMakeCache.txt`, 'utf8').catch(() => '');
  return cache.includes(`=${process.env.QUEENS_TOOLCHAIN}/`);
}

export async function configure(preset: Preset, options: string[] = []): Promise<void> {
  const fresh = (await madeByThisToolchain(preset)) ? [] : ['--fresh'];
  await run('cmake', ['--preset', preset, ...fresh, ...options], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Builds the given targets, or all. */
export async function compile(preset: Preset, targets: string[] = []): Promise<void> {
  const jobs = String(availableParallelism());
  await run('ninja', ['-C', `build/${preset}`, '--quiet', '-j', jobs, ...targets]);
}

export async function buildWasm(): Promise<void> {
  await configure('wasm', [await labOption()]);
  await compile('wasm');
  await writeConstants();
}

/** The kernel's modules alone: the package has no lab. */
export async function buildModules(): Promise<void> {
  await configure('wasm');
  await compile('wasm', MODULES);
  await writeConstants();
}

/** Leaves the command in dist/bin. */
export async function buildCommand(): Promise<void> {
  await configure('native');
  await compile('native');
  await run('cmake', ['--install', 'build/native'], { stdio: ['ignore', 'ignore', 'inherit'] });
}
