// Races the counter, in Chromium and natively, against backtracking and any other command.
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';

import { chromium } from '@playwright/test';

import { launchOptions } from '../../tools/browser.ts';
import { compile } from '../../tools/build/cmake.ts';
import { serve } from '../../tools/serve.ts';
import {
  backtracking,
  type Entrant,
  inBrowser,
  native,
  rival,
  sample,
  solving,
  solvingInBrowser,
} from './entrants.ts';

const { values: options } = parseArgs({
  options: {
    sizes: { type: 'string', default: '16,17,18' },
    workers: { type: 'string', default: [...new Set([1, availableParallelism()])].join() },
    runs: { type: 'string', default: '3' },
    units: { type: 'string', default: '8' },
    megabytes: { type: 'string', default: '200' },
    against: { type: 'string', multiple: true, default: [] },
  },
});

const LARGEST_IN_FULL = 22;

function wholeNumbers(option: Exclude<keyof typeof options, 'against'>): number[] {
  if (!/^[1-9]\d*(, *[1-9]\d*)*$/.test(options[option])) {
    throw new Error(`--${option} takes whole numbers from 1 up, not "${options[option]}".`);
  }
  return options[option].split(',').map(Number);
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** Takes turns, so that a machine whose speed drifts treats all alike. The first sets the count. */
async function race(n: number, entrants: Entrant[], runs: number): Promise<Map<Entrant, number[]>> {
  const times = new Map<Entrant, number[]>(entrants.map((entrant) => [entrant, []]));
  let total: string | undefined;
  for (let run = 0; run < runs; run++) {
    for (const [entrant, laps] of times) {
      const { seconds, output } = await entrant.run(n);
      total ??= output?.trim() ?? '';
      if (output !== undefined && !output.split(/\D+/).includes(total)) {
        throw new Error(`At n=${n}, ${entrant.name} did not print ${total} but: ${output}`);
      }
      laps.push(seconds);
    }
  }
  return times;
}

function report(n: number, times: Map<Entrant, number[]>, references: Entrant[]): void {
  const seconds = (entrant: Entrant): number => median(times.get(entrant) ?? []);
  const rows = [...times].map(([entrant, laps]) => [
    entrant.name,
    seconds(entrant).toFixed(3),
    `${Math.min(...laps).toFixed(3)} to ${Math.max(...laps).toFixed(3)}`,
    ...references.map((reference) => (seconds(entrant) / seconds(reference)).toFixed(2)),
  ]);
  const head = [`n=${n}`, 'Median, s', 'Range, s', ...references.map(({ name }) => `÷ ${name}`)];
  const widths = head.map((title, i) =>
    Math.max(title.length, ...rows.map((row) => row[i]?.length ?? 0)),
  );
  console.log();
  for (const row of [head, widths.map((width) => '-'.repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, i) => cell.padEnd(widths[i] ?? 0)).join(' | ')} |`);
  }
}

const sizes = wholeNumbers('sizes');
const workers = wholeNumbers('workers');
const [runs = 1] = wholeNumbers('runs');
const [units = 1] = wholeNumbers('units');
const samples = [undefined, ...wholeNumbers('megabytes')].map((memory) => sample(memory, units));
const rivals = options.against.map(rival);

await compile('native', ['backtrack', 'sample']);
const server = await serve('dist/site');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  await page.goto(server.url);
  console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, Chromium ${browser.version()}`);
  const pairs = workers.map((count) => [inBrowser(page, count), native(count)]);
  for (const n of sizes) {
    if (n > LARGEST_IN_FULL) {
      report(n, await race(n, [...samples, ...rivals], runs), samples.slice(0, 1));
      continue;
    }
    const entrants = [...pairs.flat(), backtracking, ...rivals];
    const able = entrants.filter(({ largest = n }) => n <= largest);
    report(n, await race(n, able, runs), pairs[0] ?? []);
  }
  // Finding one solution is held to the time of this count.
  const yardstick = native(1);
  const finders = [yardstick, solving, solvingInBrowser(page)];
  report(17, await race(17, finders, runs), [yardstick, solving]);
} finally {
  await browser.close();
  await server.close();
}
