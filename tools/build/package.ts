// Builds dist/package, which npm ships. Its WebAssembly and workers are inside lazy chunks, since
// bundlers do not agree on how a dependency may name a file of its own.
import { cp } from 'node:fs/promises';

import manifest from '../../package.json' with { type: 'json' };
import { run } from '../setup/shell.js';
import { assets } from './assets.ts';
import { bundle } from './bundle.ts';
import { MODULES } from './cmake.ts';
import { inRoot } from './paths.ts';

export async function buildPackage(): Promise<void> {
  const dependencies = Object.keys(manifest.dependencies);
  await bundle({
    plugins: [assets('inlined')],
    publicDir: false,
    build: {
      outDir: inRoot('dist/package'),
      minify: false,
      lib: { entry: { index: 'web/index.ts', node: 'web/node.ts' }, formats: ['es'] },
      rolldownOptions: {
        external: (id) => id.startsWith('node:') || dependencies.includes(id.split('/')[0] ?? ''),
      },
    },
  });
  await run('tsc', ['--project', 'tools/build/tsconfig.package.json']);
  for (const file of MODULES.map((name) => `build/wasm/${name}.d.cts`)) {
    await cp(inRoot(file), inRoot('dist/package/types', file));
  }
}
