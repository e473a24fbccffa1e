// The teacher defines the exercise, and wrong work does not pass.
import { expect } from 'vitest';

import { snippet } from '../support/docs.ts';
import { test } from './queens.ts';

const TWO = 'queens solve 8 > one; queens solutions 8 | head -91 > "all but 1"';

test.for([
  ['one "all but 1"', "queens check 8 --expect all one 'all but 1'"],
  ['8 one "all but 1" --json', "queens check --expect all 8 one 'all but 1' --json"],
  ['--expect all --csv one', 'queens check 8 --expect all --csv one'],
] as const)('`check %s` is refused with a line that works', async ([words, line], { shell }) => {
  const { stdout, stderr, status } = await shell.run(`${TWO}; queens check ${words}`);
  expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
  expect(stderr.split('\n').slice(1)).toEqual([`  ${line}`, '']);
  expect((await shell.run(line)).status).toBe(1);
});

test('an answer for another size does not pass', async ({ shell }) => {
  const { stdout } = await shell.run(
    'queens solutions 4 > four; queens solutions 8 > eight; queens check 8 --expect all four eight',
  );
  expect(stdout.match(/^\w+(?= +pass)/gm)).toEqual(['eight']);
});

test('an answer’s own blocked squares excuse nothing', async ({ shell }) => {
  const { stdout, status } = await shell.run('echo 1Q#1/3Q/Q3/2Q1 | queens check 4 --expect all -');
  expect(stdout).toContain('1 right, 0 wrong, 0 repeated, 1 missing.');
  expect(status).toBe(1);
});

test.for([
  ['16', '--expect all', '14772510'],
  ['15', '--expect unique', '285051'],
  ['28', '--expect all', 'many'],
] as const)(
  'two solutions of %s are held to the count: %s',
  async ([n, option, missing], { shell }) => {
    const { stdout, status } = await shell.run(
      `for seed in 1 2; do queens solve ${n} --seed $seed; done | queens check ${n} ${option} --csv -`,
    );
    expect(stdout).toContain(`,fail,${n},2,2,0,0,${missing},The list is incomplete\n`);
    expect(status).toBe(1);
  },
);

test('the manual’s recipe gives each of 30 students a challenge of their own', async ({
  shell,
}) => {
  const [setting = '', marking = ''] = snippet(
    'positions.md',
    'A challenge for each student',
  ).split('\n\n');
  const { stdout, status } = await shell.run(`seq -f student%02g 30 > students.txt
    ${setting}
    mkdir answers
    for name in $(cat students.txt); do queens solve -p set/$name.fen > answers/$name.txt; done
    queens solve -p set/student02.fen | tr ' ' '\\n' | tac > answers/student02.txt # Upside down.
    cp answers/student01.txt answers/stranger.txt
    ${marking}
    status=$?; cat marks.csv; sort -u set/* | wc -l; exit $status`);
  const rows = stdout.trimEnd().split('\n');
  expect(rows.pop()?.trim()).toBe('30');
  expect(rows.filter((row) => row.includes(',pass,'))).toHaveLength(29);
  expect(stdout).toMatch(/^answers\/student02.txt,fail,.*(is blocked|lacks the given queen)/m);
  expect(stdout).toContain('stranger.txt,unreadable,,,,,,,No file in set has the stem stranger.');
  expect(status).toBe(2);
});

test.for([
  ['queens check a --given absent', 'The given position in absent: No such file'],
  ['echo b4 > g; queens check a --given g', 'Give the size'],
  ['echo a1 b1 > g; queens check 4 a --given g', 'No answer could pass, as a1 and b1 share a row'],
  ['echo 2 4 6 > g; queens check 8 a --given g --origin 1', 'Write it as FEN'],
  ['echo 4/4/4/4 > g; queens check 8 a --given g', 'The given position in g'],
  ['echo b4 > g; queens check 40 a --given g', 'from 1 to 32'],
  ['mkdir d; touch d/a.fen d/a.txt; queens check a --given d', 'More than one file in d'],
  ['queens check a --given .', 'the given position itself'],
  ['queens check - --given -', 'only once'],
  ['queens check a --given ""', 'name is empty'],
] as const)('`%s` gives no verdict', async ([script, cause], { shell }) => {
  const { stdout, stderr, status } = await shell.run(`echo 2 4 1 3 > a; ${script}`);
  expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
  expect(stderr).toContain(cause);
});
