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
