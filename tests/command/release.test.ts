// What the command of release 48b582a took and printed. Scripts depend on it, so these values never
// change. Later versions may add flags and JSON fields.
import { expect } from 'vitest';

import { test } from './queens.ts';

const RUN = '-t --threads --checkpoint --shard --estimate --json --instruction-set';
const POSITION = '-p --position --origin --mark --order';

test.for([
  ['', '-h --help --version count table merge solutions solve check'],
  ['count', `--unique ${RUN} ${POSITION}`],
  ['table', `--rows --compare --list ${RUN}`],
  ['merge', '-o --output --compare --unique --json'],
  ['solutions', '--unique'],
  ['solve', POSITION],
  ['check', POSITION],
] as const)('`queens %s` keeps its flags', async ([subcommand, flags], { shell }) => {
  const { stdout, status } = await shell.run(`queens ${subcommand} --help`);
  expect(stdout.split(/[\s,]+/)).toEqual(expect.arrayContaining(flags.split(' ')));
  expect(status).toBe(0);
});

const PARTS =
  'for i in 1 2; do queens count 10 --plan halves-1 --shard $i/2 --checkpoint p$i; done';

/** A script, its exit status, and the lines of its output. */
const TRANSCRIPTS: [script: string, status: number, ...lines: string[]][] = [
  ['queens count 8', 0, '92'],
  ['queens count 8 --unique -t 1', 0, '12'],
  ['queens count 3', 0, '0'],
  ['queens count 10 --shard 1/2 --checkpoint p1', 0],
  [`${PARTS}; queens merge p1 p2`, 0, '724'],
  [`${PARTS}; queens merge p1 p2 --unique -o all; queens merge all`, 0, '92', '724'],
  [`${PARTS}; queens merge p1`, 1],
  ['queens table 5 --rows 1', 0, 'queen1,solutions,reason', '1,2,', '2,2,', '3,2,'],
  [
    'queens table 4 --rows 2 | head -5',
    0,
    'queen1,queen2,solutions,reason',
    '1,1,0,same column',
    '1,2,0,diagonal',
    '1,3,0,no way to finish',
    '1,4,0,no way to finish',
  ],
  ['queens table 4 --rows 2 --list | sed -n 5,6p', 0, '1,4,,', '2,1,0,back diagonal'],
  ['queens solutions 4', 0, '2 4 1 3', '3 1 4 2'],
  ['queens solutions 6 --unique', 0, '2 4 6 1 3 5'],
  ['queens solve 8', 0, '1 5 8 6 3 7 2 4'],
  ['queens solve 20', 0, '1 3 5 16 11 4 14 7 18 20 15 17 6 10 2 19 8 13 9 12'],
  ['queens solve 3', 1],
  ['echo b4 d5 | queens solve 8 -p -', 0, '5 1 8 4 2 7 3 6'],
  ['echo 1 3 0 2 | queens solve -p - --order columns', 0, '3 1 4 2'],
  ['echo b4 d5 | queens count 8 -p -', 0, '2'],
  ['echo 2 4 1 3 | queens check -p -', 0, 'Right: a solution for n=4.'],
  ['echo b4 | queens check 4 -p -', 1, 'Unfinished: no clash, but it has 1 queen, not 4.'],
  [
    'echo 1 3 2 4 | queens check -p -',
    1,
    'Wrong: 2 clashes.',
    'a4 and d1 share a diagonal',
    'c3 and b2 share a diagonal',
  ],
  [
    'printf "2 4 1 3\\n2 4 1 3\\n1 2 3 4\\n" | queens check -p -',
    1,
    '3 boards for n=4: 1 right, 1 wrong, 1 repeated, 1 missing.',
    'Wrong: board 3 (line 3): a4 and b3 share a diagonal',
    'Repeated: board 2 (line 2): the same as board 1 (line 1)',
    'Missing: solution 2: 3 1 4 2',
  ],
  ['queens', 2],
  ['queens count 29', 2],
  ['echo junk > old; queens count 8 --checkpoint old', 2],
  ['echo 2 4 6 | queens solve 8 -p -', 2],
  ['queens count 8 > /dev/full', 3],
];

test.for(TRANSCRIPTS)('%s exits %i', async ([script, status, ...lines], { shell }) => {
  const ending = await shell.run(script);
  expect(ending.stdout.split('\n')).toEqual([...lines, '']);
  expect(ending.status).toBe(status);
});

const NUMBER: unknown = expect.any(Number);
const PLAN = { kind: 'count', plan: 'halves-1' };
const HOW = { threads: 1, instructionSet: expect.any(String) as unknown };
const TIMES = { threadSeconds: NUMBER, seconds: NUMBER };
const HALF = { ...PLAN, n: 10, shard: '1/2', partial: true, subtotal: '324', units: 36 };

test.for([
  [
    'queens count 8 --unique -t 1 --plan halves-1',
    { ...PLAN, ...HOW, ...TIMES, n: 8, partial: false, total: '92', unique: '12', unitsDone: 23 },
  ],
  [
    'queens count 10 --shard 1/2 -t 1 --plan halves-1',
    { ...HALF, ...HOW, ...TIMES, unitsDone: 36 },
  ],
  [
    'queens count 10 --estimate -t 1',
    { ...PLAN, plan: 'colours-1', ...HOW, n: 10, estimatedSeconds: NUMBER },
  ],
  ['queens table 5 --rows 1', { ...PLAN, ...TIMES, kind: 'table', rows: 1, total: '10', units: 9 }],
  ['echo b4 d5 | queens count 8 -p -', { n: 8, kind: 'position', partial: false, total: '2' }],
  [`${PARTS}; queens merge p1`, { ...HALF, missing: 'Missing: part 2 of 2.' }],
] as const)('%s --json keeps its fields', async ([script, fields], { shell }) => {
  expect(await shell.summary(script)).toMatchObject(fields);
});
