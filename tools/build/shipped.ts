// The WebAssembly modules that are shipped, running in Node: for tests and for the site's figures.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

import type { MainModule as Core } from '../../build/wasm/core.cjs';
import type { MainModule as Gpu } from '../../build/wasm/gpu.cjs';
import type { MainModule as Halves } from '../../build/wasm/halves.cjs';
import type { MainModule as Merger } from '../../build/wasm/merge.cjs';
import type { MainModule as Play } from '../../build/wasm/play.cjs';
import type { MainModule as Search } from '../../build/wasm/search.cjs';
import { instantiate, type KernelFactory } from '../../web/runtime/instantiate.ts';
import { inRoot } from './paths.ts';

async function shipped<Kernel>(name: string): Promise<Kernel> {
  const file = inRoot('build/wasm', name);
  const factory = createRequire(import.meta.url)(`${file}.cjs`) as KernelFactory<Kernel>;
  return instantiate(factory, await WebAssembly.compile(await readFile(`${file}.wasm`)));
}

export const shippedCore = (): Promise<Core> => shipped('core');
export const shippedHalves = (): Promise<Halves> => shipped('halves');
export const shippedMerger = (): Promise<Merger> => shipped('merge');
export const shippedSearch = (): Promise<Search> => shipped('search');
export const shippedPlay = (): Promise<Play> => shipped('play');
export const shippedGpu = (): Promise<Gpu> => shipped('gpu');
