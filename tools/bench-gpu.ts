// `npm run bench:gpu [-- OPTION...]`: benchmarks the GPU counter with no browser and no display.
import { bundle } from './build/bundle.ts';
import { buildModules } from './build/cmake.ts';
import { inRoot } from './build/paths.ts';
import { run } from './setup/shell.js';

await buildModules();
// Node cannot import the shaders as they are.
await bundle({
  publicDir: false,
  build: { ssr: inRoot('tests/bench/gpu.ts'), outDir: inRoot('build/bench-gpu') },
});
await run('node', ['build/bench-gpu/gpu.js', ...process.argv.slice(2)]).catch(() => {
  process.exitCode = 1; // It has said why.
});
