// `npm run bench:gpu [-- OPTION...]`: benchmarks the GPU counter with no browser and no display.
import { buildCommand, buildModules } from './build/cmake.ts';
import { run } from './setup/shell.js';

await buildModules();
await buildCommand();
await run('node', ['tests/bench/gpu.ts', ...process.argv.slice(2)]).catch(() => {
  process.exitCode = 1; // It has said why.
});
