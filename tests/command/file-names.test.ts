// A file's name is only a name, and its text may be UTF-16.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';

import { test } from './queens.ts';

const NAMES = [
  '[a.txt]',
  '[]',
  '[[aa]]',
  '[a,b]',
  '{}',
  '%%',
  '++',
  '-h',
  '--json',
  'count',
  '1,2',
];

test.for(NAMES)('%s is a name in every subcommand', async (name, { shell }) => {
  const { stdout, status } = await shell.run(`set -e; name='${name}'
    queens count 6 --checkpoint "$name"
    queens verify --all -- "$name" > /dev/null
    queens table 6 --rows 1 --compare="$name" > /dev/null
    queens merge -o moved -- "$name"
    rm -- "$name"
    queens merge moved "-o$name"
    mv -- "$name" moved
    echo 2 4 1 3 > "./$name"
    queens solve -p "$name"
    queens count --position="$name"
    queens check 4 -- "$name"
    queens check -- 4 "$name"
    queens check -p "$name"`);
  const right = 'Right: a solution for n=4.\n';
  expect({ stdout, status }).toEqual({
    stdout: `4\n4\n4\n2 4 1 3\n1\n${right.repeat(3)}`,
    status: 0,
  });
});

test('every file that a * brings gets its own row', async ({ shell }) => {
  for (const name of NAMES) writeFileSync(path.join(shell.folder, name), '1 2 3 4');
  const { stdout, status } = await shell.run('queens check 4 --expect one -- *');
  const rows = stdout.trimEnd().split('\n').slice(1);
  expect(rows.map((row) => row.split(/ +fail /)[0]).sort()).toEqual([...NAMES].sort());
  expect(status).toBe(1);
});

test.for(['check 4 --expect one', 'merge'])(
  '`%s *` does not take a file named -h for the option',
  async (line, { shell }) => {
    const { stdout, stderr, status } = await shell.run(`touch a ./-h; queens ${line} *`);
    expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
    expect(stderr).toContain('-h could be an option or the file of that name. Put --');
  },
);

test('a word too many is named as it was typed', async ({ shell }) => {
  const { stderr, status } = await shell.run("queens count 8 '[9]' -- -h");
  expect(stderr).toContain('Not expected: [9] -h\n');
  expect(status).toBe(2);
});

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const BOARD = 'Lösung 🎉\r\n·♛··\r\n···♛\r\n♛···\r\n··♛·';

test.for([
  ['little-endian', utf16(BOARD)],
  ['big-endian', utf16(BOARD).swap16()],
] as const)('UTF-16, %s, is read from a file and from a pipe', async ([, bytes], { shell }) => {
  writeFileSync(path.join(shell.folder, 'out'), bytes);
  const { stdout } = await shell.run('queens check out; cat out | queens solve -p -');
  expect(stdout).toBe('Right: a solution for n=4.\n2 4 1 3\n');
});

test.for(['\ud800', '\0'])('damaged UTF-16 is refused, not cut short', async (unit, { shell }) => {
  writeFileSync(path.join(shell.folder, 'out'), utf16(`2 4 1 3\n${unit}\n1 2 3 4\n`));
  expect(await shell.run('queens check out')).toMatchObject({ stdout: '', status: 2 });
});
