// The programs that the benchmark times.
import { exec } from 'node:child_process';
import { promisify } from 'node:util';

import type { Page } from '@playwright/test';

import type * as Api from '../../web/index.ts';

export interface Lap {
  readonly seconds: number;
  /** What it printed, in which the count is looked for. Absent if it counted only a sample. */
  readonly output?: string;
}

export interface Entrant {
  readonly name: string;
  /** It sits out the sizes above this one. */
  readonly largest?: number;
  run(n: number): Promise<Lap>;
}

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A shell command, timed from start to exit. `{n}` stands for the size. */
export function command(name: string, line: string): Entrant {
  return {
    name,
    async run(n) {
      const start = performance.now();
      const { stdout } = await promisify(exec)(line.replaceAll('{n}', String(n)));
      return { seconds: (performance.now() - start) / 1000, output: stdout };
    },
  };
}

/** Reads `NAME=COMMAND`, or `NAME/K=COMMAND` for a command that does one part in K of the work. */
export function rival(option: string): Entrant {
  const { name, parts, line } =
    /^(?<name>[^=]+?)(?:\/(?<parts>[1-9]\d*))?=(?<line>.+)$/s.exec(option)?.groups ?? {};
  if (!name || !line) throw new Error(`--against takes NAME=COMMAND, not "${option}".`);
  const whole = command(name, line);
  if (!parts) return whole;
  return {
    name: `${name} (from 1/${parts})`,
    run: async (n) => ({ seconds: (await whole.run(n)).seconds * Number(parts) }),
  };
}

export function native(threads: number): Entrant {
  const line = `dist/bin/queens count {n} --threads ${threads} --no-checkpoint`;
  return command(`Native, ${plural(threads, 'thread')}`, line);
}

/** A board that is too large to count in full, on one thread, as estimated from some units. */
export function sample(megabytes: number | undefined, units: number): Entrant {
  const line = `build/native/tests/bench/sample {n} ${megabytes ?? 0} ${units}`;
  return {
    name: `From ${plural(units, 'unit')} in ${megabytes ? `${megabytes} MB` : 'ample memory'}`,
    async run(n) {
      const [sum = '', seconds] = (await command('', line).run(n)).output?.split('\n') ?? [];
      return { seconds: Number(seconds), output: sum };
    },
  };
}

/** Times `count()` from the call to the result, in a page of the site that has loaded. */
export function inBrowser(page: Page, workers: number): Entrant {
  return {
    name: `Chromium, ${plural(workers, 'worker')}`,
    run: (n) =>
      page.evaluate(
        async ({ n, workers }) => {
          const { count } = (await import(
            new URL('n-queens.js', location.href).href
          )) as typeof Api;
          const start = performance.now();
          const total = await count(n, { workers, engine: 'cpu' });
          return { seconds: (performance.now() - start) / 1000, output: String(total) };
        },
        { n, workers },
      ),
  };
}

/** One solution for a million queens, whatever the size of the race. Its output goes to a file. */
export const solving: Entrant = {
  name: 'A million, found and printed',
  async run(n) {
    const line = 'dist/bin/queens solve 1000000 > build/million.txt';
    return { seconds: (await command('', line).run(n)).seconds };
  },
};

export function solvingInBrowser(page: Page): Entrant {
  return {
    name: 'A million, in Chromium',
    run: () =>
      page.evaluate(async () => {
        const { solve } = (await import(new URL('n-queens.js', location.href).href)) as typeof Api;
        const start = performance.now();
        await solve('', { n: 1_000_000 });
        return { seconds: (performance.now() - start) / 1000 };
      }),
  };
}

export const backtracking: Entrant = {
  ...command('Textbook backtracking, native', 'build/native/tests/bench/backtrack {n}'),
  largest: 16,
};
