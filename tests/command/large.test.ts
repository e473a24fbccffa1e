// Boards beyond the bit masks: one solution, its check, and an approximate count.
import { expect } from 'vitest';

import { test } from './queens.ts';

test('a million queens are found within 32 bytes each, and pass the check', async ({ shell }) => {
  const solve = '(ulimit -d 32000; queens solve 1,000,000 --seed 7) > list.txt';
  const pairs = `tr ' ' '\\n' < list.txt | awk '{ print NR "," $1 }' > pairs.csv`;
  const { stdout, status } = await shell.run(
    `${solve} && ${pairs} && queens check 1000000 --expect one list.txt pairs.csv --csv`,
  );
  expect(stdout).toContain('list.txt,pass,1000000,1,1,0,0,,\npairs.csv,pass,1000000,');
  expect(status).toBe(0);
});

test('a wrong large board gets its first clashes', async ({ shell }) => {
  const { stdout, status } = await shell.run('seq 1000 | queens check -');
  expect(stdout).toMatch(/^Wrong: 499500 clashes.\n\(1, 1\) and \(2, 2\) share a diagonal\n/);
  expect(stdout).toMatch(/\nand 499480 more\n$/);
  expect(status).toBe(1);
  const json = await shell.summary('seq 1000 | queens check -');
  expect(json).toMatchObject({ ok: false, kind: 'board', n: 1000, clashCount: 499_500 });
  expect(Object.keys(json)).toEqual(Object.keys(await shell.summary('seq 8 | queens check -')));
});

test.for([
  ['solve 8', '1 5 8 6 3 7 2 4\n'],
  ['solve 8 --seed 2', '3 7 2 8 5 1 4 6\n'],
  ['solve 9 --staircase', '4 6 8 2 5 7 9 1 3\n'],
] as const)('queens %s', async ([words, stdout], { shell }) => {
  expect(await shell.run(`queens ${words}`)).toEqual({ stdout, stderr: '', status: 0 });
});

test.for([
  ['queens solve 3 --seed 1', 'There is no solution.', 1],
  ['queens solve 2 --staircase', 'There is no solution.', 1],
  ['queens solve 10000001', 'from 1 to 10000000', 2],
  ['queens solve 50 --seed -1', '--seed', 2],
  [
    'echo a1 | queens solve 40 -p -',
    'fixed queens or blocked squares, the size must be from 1 to 32',
    2,
  ],
  ['queens count 50', 'Give --approximate', 2],
  ['queens count 101 --approximate', '100 with --approximate', 2],
] as const)('%s is answered with the reason', async ([script, reason, status], { shell }) => {
  const ending = await shell.run(script);
  expect(ending.stderr).toContain(reason);
  expect(ending).toMatchObject({ stdout: '', status });
});

test('an approximate count gives its error, and is called an estimate', async ({ shell }) => {
  const script = 'queens count 24 --approximate --seed 1 --samples 200';
  const { stdout, stderr } = await shell.run(script);
  const [value = 0, error = 0] = stdout.split(' ').map(Number);
  expect(Math.abs(value - 227_514_171_973_736)).toBeLessThan(3 * error);
  expect(error / value).toBeLessThan(0.03);
  expect(stderr).toContain('It is not a count.');
  expect(await shell.summary(script)).toEqual({
    n: 24,
    kind: 'approximation',
    value,
    error,
    samples: 200,
    seed: 1,
  });
});
