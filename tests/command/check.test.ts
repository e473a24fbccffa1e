// check as a teacher uses it: programs' output, what is expected, and a class's files at once.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';

import { test } from './queens.ts';

interface Sample {
  name: string;
  n: number;
  text?: string;
  /** In place of `text`, for what is not UTF-8. */
  base64?: string;
  expect?: string;
  right: number;
  wrong: number;
  repeated: number;
  missing?: number;
  may_refuse?: boolean;
}

interface Verdict {
  error?: string;
  n: number;
  right: number;
  wrong: unknown[];
  repeated: unknown[];
  missing: unknown[] | null;
}

function linesOfJson<T>(text: string): T[] {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as T);
}

const SAMPLES = linesOfJson<Sample>(
  readFileSync(path.join(import.meta.dirname, 'program-output.jsonl'), 'utf8'),
);

test.for(SAMPLES)('marks $name', async (sample, { shell }) => {
  writeFileSync(
    path.join(shell.folder, 'out'),
    sample.text ?? Buffer.from(sample.base64 ?? '', 'base64'),
  );
  const options = sample.expect ? `--json --expect ${sample.expect}` : '--json';
  const { stdout } = await shell.run(
    `queens check out ${options}; queens check ${sample.n} out ${options}`,
  );
  const verdicts = linesOfJson<Verdict>(stdout);
  expect(verdicts).toHaveLength(2);
  for (const { error, n, right, wrong, repeated, missing } of verdicts) {
    if (error && sample.may_refuse) continue;
    expect(error).toBeUndefined();
    expect([n, right, wrong.length, repeated.length, missing?.length]).toEqual([
      sample.n,
      sample.right,
      sample.wrong,
      sample.repeated,
      sample.missing,
    ]);
  }
});

test.for([
  ['solve 8', '', 0],
  ['solve 8', '--expect all', 1],
  ['solutions 8', '--expect one', 0],
  ['solutions 8', '--expect unique', 1],
  ['solutions 8 --unique', '', 1],
  ['solutions 8 --unique', '--expect unique', 0],
  ['solutions 8 --unique | rev', '--expect unique', 0],
  ['solve 15', '--expect all', 1],
  ['solutions 16 | head -2', '', 1],
  ['solutions 16 | head -2', '--expect one', 0],
  ['solve 8', '--expect some', 2],
] as const)('`%s` checked with "%s" exits %i', async ([source, option, status], { shell }) => {
  expect((await shell.run(`queens ${source} | queens check -p - ${option}`)).status).toBe(status);
});

test('--json has the findings', async ({ shell }) => {
  expect(await shell.summary('printf "1 3 0 2\\n1 3 0 2\\n0 0 1 3" | queens check -p -')).toEqual({
    file: '-',
    ok: false,
    kind: 'list',
    n: 4,
    expect: 'all',
    reading: 'Read as a column for each row, counted from 0. The board is 4 by 4.',
    boards: 3,
    right: 1,
    complete: false,
    missingCount: '1',
    wrong: [{ board: 3, line: 3, reason: 'a4 and a3 share a column' }],
    repeated: [{ board: 2, line: 2, reason: 'the same as board 1' }],
    missing: [{ number: 2, columns: [3, 1, 4, 2], text: '2 0 3 1' }],
  });
});

const CLASS = `queens solutions 4 > good; echo 2 4 1 3 > =cmd.txt; echo hello > 'a,"b"'
  queens check 4 good absent =cmd.txt 'a,"b"' --expect all`;

test('several files get a row each, in which a name stays text', async ({ shell }) => {
  const csv = await shell.run(`${CLASS} --csv`);
  expect(csv.stdout.split('\n')).toEqual([
    'file,verdict,n,boards,right,wrong,repeated,missing,remark',
    'good,pass,4,2,2,0,0,0,',
    'absent,unreadable,,,,,,,No such file or directory.',
    "'=cmd.txt,fail,4,1,1,0,0,1,Missing: 3 1 4 2",
    expect.stringMatching(/^"a,""b""",unreadable,,,,,,,"No position was found/),
    '',
  ]);
  expect(csv.status).toBe(2);
  const table = await shell.run(CLASS);
  expect(table.stdout).toMatch(/^file {6}verdict .*\ngood {6}pass .*\nabsent {4}unreadable /);
  const json = await shell.run(`${CLASS} $'x\\xff\\n' --json`);
  expect(linesOfJson<{ file: string }>(json.stdout).map(({ file }) => file)).toEqual([
    'good',
    'absent',
    '=cmd.txt',
    'a,"b"',
    'x\ufffd\n',
  ]);
});

test('the size may follow the file', async ({ shell }) => {
  const { stdout } = await shell.run('echo b4 > p; queens check -p p 04');
  expect(stdout).toContain('1 queen, not 4');
});

test('a closed pipe leaves the verdict in the status', async ({ shell }) => {
  const script = 'queens solve 12 | queens check -p - --expect all | true; exit ${PIPESTATUS[1]}';
  expect((await shell.run(script)).status).toBe(1);
});

test('takes the whole list of size 14 in under 8 times its memory', async ({ shell }) => {
  const { stdout } = await shell.run(
    'queens solutions 14 > all; ulimit -d 94000; queens check all',
  );
  expect(stdout).toBe('365596 boards for n=14: 365596 right, 0 wrong, 0 repeated, 0 missing.\n');
});

test('refuses too large a file unread, and names a lack of memory', async ({ shell }) => {
  const limited = (bytes: number) =>
    shell.run(`truncate -s ${bytes} big; ulimit -d 30000; queens check big`);
  expect(await limited(100_000_001)).toMatchObject({
    stderr: 'queens: big: The text is larger than the limit of 100 MB.\n',
    status: 2,
  });
  expect(await limited(100_000_000)).toMatchObject({
    stderr: 'queens: big: There is not enough memory to check this text.\n',
    status: 3,
  });
});
