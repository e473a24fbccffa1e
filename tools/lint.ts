// `npm run lint [-- [--fix] PATH...]`: formatters, linters and the type checker, on the given files
// and folders or on everything. TypeScript needs the WebAssembly built first, for its types.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';

import { labIsBuilt } from './build/lab.ts';
import { inRoot } from './build/paths.ts';
import { runChecks, type Check } from './checks.ts';
import { clangTidyChecks } from './clang-tidy.ts';

function filesUnder(paths: string[]): string[] {
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', ...paths];
  const files = execFileSync('git', listing, { cwd: inRoot(), encoding: 'utf8' }).split('\0');
  return files.filter((file) => file && existsSync(inRoot(file)));
}

export async function lintChecks(paths: string[] = [], fix = false): Promise<Check[]> {
  const files = filesUnder(paths).filter((file) => labIsBuilt() || !file.startsWith('site/lab/'));
  const project = labIsBuilt() ? 'tsconfig.json' : 'tools/tsconfig.without-lab.json';
  const matching = (pattern: RegExp): string[] => files.filter((file) => pattern.test(file));
  const on = (pattern: RegExp, ...command: Check): Check[] =>
    matching(pattern).length > 0 ? [[...command, ...matching(pattern)]] : [];

  const formatters = [
    ...on(/\.(ts|js|css|html|json|md|yml)$/, 'prettier', fix ? '--write' : '--check'),
    ...on(/\.[ch]pp$/, 'clang-format', ...(fix ? ['-i'] : ['--dry-run', '--Werror'])),
  ];
  if (fix) return formatters;
  return [
    ...on(/\.[tj]s$/, 'eslint', '--max-warnings=0'),
    ...(matching(/^(?!tests).*\.[tj]s$/).length > 0
      ? [['tsc', '-p', project] satisfies Check]
      : []),
    ...on(/^(web|site|tools|wasm)\/.*\.([tj]s|[ch]pp)$/, 'node', 'tools/imports.ts'),
    ...formatters,
    ...on(/^\.github\/workflows\//, 'actionlint'),
    ...(await clangTidyChecks(matching(/\.cpp$/))),
  ];
}

if (import.meta.main) {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { fix: { type: 'boolean' } },
  });
  if (!(await runChecks(await lintChecks(positionals, values.fix)))) process.exitCode = 1;
}
