// Reading the standard headers is most of clang-tidy's work, so it is given a folder at a time.
// The files of one folder must therefore not define the same name, even privately.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';

import { configure } from './build/cmake.ts';
import { inRoot } from './build/paths.ts';
import type { Check } from './checks.ts';
import { installEnvironment } from './setup/conda.js';

/** CMake's own groups; programs, whose entry points share a name; simd.cpp, which includes itself. */
const ALONE = /\/Unity\/|\/tests\/(fuzz|bench)\/|\/simd\.cpp$/;

/** The sources that a compiled file stands for: those it includes if CMake wrote it, else itself. */
function sourcesOf(unit: string): string[] {
  if (!unit.includes('/Unity/')) return [unit];
  return readFileSync(unit, 'utf8').match(/(?<=#include ").+(?=")/g) ?? [];
}

/** What em++ adds to the command line that CMake records. */
function emscriptenFlags(): string[] {
  const flags = execFileSync('em++', ['--cflags', '-Wno-version-check'], { encoding: 'utf8' });
  return [...flags.trim().split(/\s+/), '-Wno-unknown-warning-option'];
}

function groupsOf(files: string[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const file of files) {
    const key = ALONE.test(file) ? file : path.dirname(file);
    groups.set(key, [...(groups.get(key) ?? []), file]);
  }
  return [...groups.values()];
}

/** Each file is checked once, with the flags of the first build that compiles it. */
export async function clangTidyChecks(files: string[]): Promise<Check[]> {
  const unchecked = new Set(files.map((file) => inRoot(file)));
  const checks: Check[] = [];
  for (const preset of ['sanitize', 'wasm'] as const) {
    if (unchecked.size === 0) break;
    const prefix = await installEnvironment(inRoot('tools/clang-tidy.yml'));
    await configure(preset);
    const database = inRoot(`build/${preset}/compile_commands.json`);
    const commands = JSON.parse(readFileSync(database, 'utf8')) as { file: string }[];
    const units = [...new Set(commands.map(({ file }) => file))];
    const compiled = units.filter((unit) => sourcesOf(unit).some((file) => unchecked.has(file)));
    const flags = preset === 'wasm' ? emscriptenFlags() : [];
    for (const [first = '', ...others] of groupsOf(compiled)) {
      const extra = [...flags, ...others.flatMap((file) => ['-include', file])];
      const options = extra.map((flag) => `--extra-arg=${flag}`);
      checks.push([
        `${prefix}/bin/clang-tidy`,
        '--quiet',
        '--config-file=.clang-tidy',
        '-p',
        database,
        ...options,
        first,
      ]);
    }
    for (const file of compiled.flatMap(sourcesOf)) unchecked.delete(file);
  }
  return checks;
}
