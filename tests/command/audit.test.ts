// Wrong totals are noticed and mended, and the command copes with other people's machines.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { expect } from 'vitest';

import { root, type Shell, test, until } from './queens.ts';

/** Where a plain count's first entry keeps its subtotal. */
const FIRST_SUBTOTAL = 79;

function addOneToFirstBlock(shell: Shell, file: string): void {
  const bytes = shell.bytes(file);
  bytes.writeBigUInt64LE(bytes.readBigUInt64LE(FIRST_SUBTOTAL) + 1n, FIRST_SUBTOTAL);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  writeFileSync(path.join(shell.folder, file), bytes);
}

test.for(['colours-1', 'halves-1'])(
  'a forged block of %s gives a warning, is found, and is repaired',
  async (plan, { shell }) => {
    await shell.run(`queens count 13 --plan ${plan} --checkpoint a`);
    expect(await shell.run('queens verify a --seconds 5')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Differences: 0/) as string,
    });
    addOneToFirstBlock(shell, 'a');
    const merged = await shell.run('queens merge a');
    expect(merged).toMatchObject({ status: 3, stdout: '73713\n' });
    expect(merged.stderr).toContain('The published total is 73712.');

    const forged = shell.bytes('a');
    const found = await shell.run('queens verify a --all');
    expect(found.status).toBe(1);
    expect(found.stdout).toMatch(/^Block 0 differs.*\nRecounted (\d+) of \1 blocks/);
    expect(shell.bytes('a')).toEqual(forged);
    expect((await shell.run('queens verify a --all --repair')).status).toBe(0);
    expect(await shell.run('queens merge a')).toMatchObject({ status: 0, stdout: '73712\n' });
  },
);

test('verify is aimed at a disputed block, and passes no wrong total', async ({ shell }) => {
  await shell.run(`queens count 16 --checkpoint good; cp good "it's bad"`);
  addOneToFirstBlock(shell, "it's bad");
  const line = (await shell.run('queens merge good it*')).stderr.trim().split('\n').at(-1) ?? '';
  expect((await shell.run(line)).stdout).toMatch(
    /^Recounted 1 of 64 .*Differences: 0\.\nBlock 0 differs/,
  );
  expect(await shell.run('queens verify it* --blocks 5,6')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('The published total is 14772512.') as string,
  });
  expect((await shell.run('queens verify good --blocks 64')).status).toBe(2);

  const unsaved = await shell.run('ulimit -f 1; queens verify it* --blocks 0 --repair');
  expect(unsaved.status).toBe(3);
  expect(unsaved.stdout).not.toContain('repaired');
  expect((await shell.run('queens verify it* --blocks 0 --repair')).status).toBe(0);
});

test('a table is never said to be repaired', async ({ shell }) => {
  await shell.run('queens table 11 --checkpoint t');
  addOneToFirstBlock(shell, 't');
  const forged = shell.bytes('t');
  const { stdout, status } = await shell.run('queens verify t --blocks 0 --repair');
  expect(status).toBe(1);
  expect(stdout).toContain('A table cannot be repaired.');
  expect(shell.bytes('t')).toEqual(forged);
});

test('a thread that cannot start is named, with what to do', async ({ shell }) => {
  await shell.run('queens count 16 --checkpoint a');
  for (const line of ['count 16', 'verify a', 'count 20 --estimate']) {
    // Each thread asks for a stack of this size.
    const ending = await shell.run(`ulimit -s 4000000; ulimit -v 2000000; queens ${line}`);
    expect(ending, line).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(/another thread.*--threads/) as string,
    });
  }
});

test('too few samples for an honest error are refused', async ({ shell }) => {
  const ending = await shell.run('queens count 100 --approximate --samples 2');
  expect(ending).toMatchObject({ status: 2, stderr: expect.stringContaining('from 50') as string });
});

test('a table and a part are verified too', async ({ shell }) => {
  await shell.run('queens table 11 --checkpoint t; queens count 16 --shard 2/9 --checkpoint p');
  expect((await shell.run('queens verify t --all && queens verify p --all')).status).toBe(0);
});

test('a file sent in text mode is called that', async ({ shell }) => {
  const { stderr } = await shell.run(
    'queens count 8 --checkpoint a; sed "s/$/\r/" a > b; queens merge b',
  );
  expect(stderr).toMatch(/b: .*text mode/);
});

test('a checkpoint that is replaced during a run is left alone', async ({ shell }) => {
  await shell.run('queens count 8 --checkpoint other');
  const running = shell.start('exec queens count 22 --threads 1 --checkpoint a');
  // A copy that lands between the command's look at the file and its rename is lost: try again.
  await until(async () => {
    if (shell.size('a') > 0) await shell.run('cp other b; mv b a; sleep 0.3');
    return shell.size('a.new') > 0;
  });
  running.process.kill('SIGINT');
  expect((await running.ending).stderr).toMatch(/a was replaced.*It is saved in .*a\.new/s);
  expect(shell.bytes('a')).toEqual(shell.bytes('other'));
  expect((await shell.summary('queens merge a.new')).unitsDone).toBeGreaterThan(0);
});

test('--memory changes no total, says when it is too little, and has limits', async ({ shell }) => {
  expect((await shell.run('queens count 17 --memory "1.0 MB"')).stdout).toBe('95815104\n');
  expect((await shell.run('queens count 8 --memory 1500K')).stdout).toBe('92\n');
  const short = await shell.run(
    'queens count 28 --plan halves-1 --memory 200M --threads 1 --estimate',
  );
  expect(short.stderr).toMatch(/Too little memory.*200 MB.*40 GB/);
  const far = await shell.run('queens count 22 --plan halves-1 --memory 4M --threads 1 --estimate');
  expect(far.stderr).toMatch(/Too little memory.*4 MB.*100 MB/);
  const refusals = await shell.run(
    'for m in 200 lots 0G nanG 9999999G; do queens count 8 --memory $m; echo $?; done',
  );
  expect(refusals.stdout).toBe('2\n'.repeat(5));
});

test.runIf(process.platform === 'linux')('the command needs no library of the builder’s', () => {
  const command = readFileSync(path.join(root, 'dist/bin/queens'));
  expect(['libhwy.so', 'libstdc++.so'].filter((name) => command.includes(name))).toEqual([]);
});
