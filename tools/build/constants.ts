// Writes the kernel's limits and names as TypeScript, so that the page has them before any
// WebAssembly loads and no figure is typed twice.
import { writeFile } from 'node:fs/promises';

import { inRoot } from './paths.ts';
import { shippedCore } from './shipped.ts';

export async function writeConstants(): Promise<void> {
  const lines = Object.entries((await shippedCore()).constants() as object).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  await writeFile(inRoot('build/wasm/constants.ts'), lines.join(''));
}
