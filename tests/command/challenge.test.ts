import { expect } from 'vitest';

import { test } from './queens.ts';

test('a challenge is the one that script gets, is Medium by default, and has one answer', async ({
  shell,
}) => {
  const { stdout } = await shell.run(`queens challenge 8 --level Medium --seed 1
    queens challenge 8 --seed 1
    queens challenge 12 --level hard --grid | queens count -p -`);
  expect(stdout).toBe('6Q1/8/8/#7/8/8/3#4/#####2#\n6Q1/8/8/#7/8/8/3#4/#####2#\n1\n');
});

test.for([
  ['4 --level hard', 'Size 4 has no hard challenge. This one is medium.', 0],
  ['3', 'from 4 to 32', 2],
  ['8 --level tricky', 'easy,medium,hard', 2],
] as const)('queens challenge %s says why', async ([words, reason, status], { shell }) => {
  const ending = await shell.run(`queens challenge ${words}`);
  expect(ending.stderr).toContain(reason);
  expect(ending.status).toBe(status);
});
