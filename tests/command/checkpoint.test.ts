import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';

import { snippet } from '../support/docs.ts';
import { type Shell, test, until } from './queens.ts';

/** The size of a plain count's result file before it has any entry. */
const EMPTY = 74;

/** Far too long to finish while a test watches. */
const LONG = 'exec queens count 22 --threads 2 --checkpoint a';

async function unitsSaved(shell: Shell): Promise<number> {
  return (await shell.summary('queens merge a')).unitsDone;
}

test.for(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  'saves on %s, prints no total, and resumes',
  async (signal, { shell }) => {
    const first = shell.start(`${LONG} --json`);
    await until(() => shell.size('a') > EMPTY);
    first.process.kill(signal);
    const { stdout, status } = await first.ending;
    const saved = await unitsSaved(shell);
    expect(status).toBe(signal);
    expect(JSON.parse(stdout)).toMatchObject({ partial: true, unitsDone: saved });
    expect(stdout).not.toContain('"total"');
    expect((await shell.run('ls -A')).stdout).toBe('a\n');

    const second = shell.start(LONG);
    await until(async () => (await unitsSaved(shell)) > saved);
    second.process.kill(signal);
    expect((await second.ending).stdout).toBe('');
    expect(second.output.stderr).toMatch(/Resuming .*Stopped at/s);
  },
);

test("does not report success when stopped as a container's first process", async ({
  shell,
  skip,
}) => {
  const contained = 'unshare --map-root-user --pid --kill-child';
  skip((await shell.run(`${contained} true`)).status !== 0, 'Namespaces are not allowed here.');
  const stopper = 'until [ -s a ]; do sleep 0.05; done; kill -TERM 1';
  const ending = await shell.run(`exec ${contained} sh -c '(${stopper}) & ${LONG}'`);
  expect(ending).toMatchObject({ stdout: '', status: 143 });
});

test('does not wait for a long unit', async ({ shell }) => {
  const running = shell.start('exec queens count 28 --threads 1 --checkpoint a');
  await until(() => shell.size('a') > 0);
  running.process.kill('SIGINT');
  expect((await running.ending).status).toBe('SIGINT');
  expect(await unitsSaved(shell)).toBe(0);
});

test('gets the right total though killed 50 times', async ({ shell }) => {
  let seed = 1850;
  const random = (below: number): number => (seed = (seed * 48271) % 2147483647) % below;
  const line = 'exec queens count 20 --threads 1 --checkpoint a';
  let size = 0;
  for (let kill = 0; kill < 50; kill++) {
    const running = shell.start(line);
    // Every fifth run gets to save some work; the others die as they start, lock or save.
    if (kill % 5 === 0) await until(() => shell.size('a') > Math.max(size, EMPTY));
    await sleep(random(25));
    running.process.kill('SIGKILL');
    expect(await running.ending).toMatchObject({ stdout: '', status: 'SIGKILL' });
    expect(shell.size('a')).toBeGreaterThanOrEqual(size);
    size = shell.size('a');
  }
  const last = await shell.run('queens count 20 --checkpoint a');
  expect(last).toMatchObject({ stdout: '39029188884\n', status: 0 });
  expect(last.stderr).toContain('Resuming');
});

test('refuses a second writer, under any name', async ({ shell }) => {
  shell.start(LONG);
  await until(() => shell.size('a') > 0);
  for (const line of [LONG, 'ln -s a b; queens count 22 --checkpoint b', 'queens merge a -o a']) {
    const { stderr, status } = await shell.run(line);
    expect(stderr).toContain('in use');
    expect(status).toBe(2);
  }
});

test('saves through a link to a file that is not there yet', async ({ shell }) => {
  const script = 'mkdir far; ln -s far/a a; queens count 8 --checkpoint a; queens merge far/a';
  expect((await shell.run(`${script}; readlink a`)).stdout).toBe('92\n92\nfar/a\n');
});

test("keeps a file's permissions", async ({ shell }) => {
  await shell.run('queens count 9 --shard 1/2 --checkpoint a; chmod 660 a; queens merge a -o a');
  expect((await shell.run('ls -l a')).stdout).toMatch(/^-rw-rw----/);
});

// A limit on the size of files fails a write halfway, as a full disk does.
test('counts on when the disk is full, and keeps the last save', async ({ shell }) => {
  const line = 'queens count 18 --checkpoint a';
  await shell.run(
    'queens count 18 --shard 1/9 --checkpoint p; queens count 18 --shard 2/9 --checkpoint q; queens merge p q -o a; rm p q',
  );
  const before = shell.bytes('a');
  const full = await shell.run(`ulimit -f 1; ${line}`);
  expect(full).toMatchObject({ stdout: '666090624\n', status: 0 });
  expect(full.stderr.match(/Cannot save a/g)).toHaveLength(1);
  expect(shell.bytes('a')).toEqual(before);
  expect((await shell.run(`${line}; ls -A`)).stdout).toBe('666090624\na\n');
});

test('fails if a part cannot be saved', async ({ shell }) => {
  const full = await shell.run('ulimit -f 0; queens count 12 --shard 1/2 --checkpoint a');
  expect(full).toMatchObject({ stdout: '', status: 3 });
  expect(full.stderr).toContain('could not be saved');
});

test('saves again once it can', async ({ shell }) => {
  const running = shell.start(`mkdir .a.next; ${LONG}`);
  await until(() => running.output.stderr.includes('Cannot save a'));
  await shell.run('rmdir .a.next');
  await until(() => running.output.stderr.includes('saved again'));
  expect((await shell.summary('queens merge a')).partial).toBe(true);
});

test.for([
  ['head -c 60 good', 'cut off'],
  ['head -c 59 good; printf X; tail -c +61 good', 'damaged'],
  ['echo My thesis', 'not a Peaceful Queens result file'],
  ['true', 'empty'],
  ['queens count 9 --checkpoint b >&2; cat b', 'the count for n=9, not the count for n=10'],
  ['queens count 10 --shard 1/2 --checkpoint b; cat b', 'part 1/2'],
  ['queens table 10 --checkpoint b >&2; cat b', '3-row table'],
] as const)('leaves alone the file from `%s`', async ([maker, reason], { shell }) => {
  await shell.run(`queens count 10 --checkpoint good; (${maker}) > a`);
  const before = shell.bytes('a');
  const { stdout, stderr, status } = await shell.run('queens count 10 --checkpoint a');
  expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
  expect(stderr).toContain(reason);
  expect(shell.bytes('a')).toEqual(before);
});

test('writes the layout that the manual gives', async ({ shell }) => {
  const reader = snippet('result-file.md', 'Layout');
  const script = `queens count 11 --checkpoint a; python3 - a <<'END'\n${reader}END`;
  expect((await shell.run(script)).stdout).toBe('2680\n2680\n');
});
