// Writes the kernel's limits and names as TypeScript, so that the page has them before any
// WebAssembly loads and no figure is typed twice.
import { writeFile } from 'node:fs/promises';

import { inRoot } from './paths.ts';
import { shippedCore, shippedSearch } from './shipped.ts';

export async function writeConstants(): Promise<void> {
  const { METHODS, ...limits } = (await shippedSearch()).constants() as Record<string, unknown>;
  const lines = Object.entries({ ...((await shippedCore()).constants() as object), ...limits }).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  // The names of the methods are a type too.
  lines.push(`export const METHODS = ${JSON.stringify(METHODS)} as const;\n`);
  await writeFile(inRoot('build/wasm/constants.ts'), lines.join(''));
}
