// Counting on a GPU from the command, on Mesa's software Vulkan driver.
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { describe, expect } from 'vitest';

import { softwareVulkan } from '../../tools/vulkan.ts';
import { snippet } from '../support/docs.ts';
import { root, test, until, type Shell, type Summary } from './queens.ts';

const DRIVER = softwareVulkan();
const HELPER = path.join(root, 'dist/bin/queens-gpu');
const ONLY_SOFTWARE = `export VK_ICD_FILENAMES=${DRIVER};`;

interface GpuSummary extends Summary {
  gpus: { number: number; name: string; units: number; stopped: boolean }[];
}

/** Stands between the command and queens-gpu. From its Nth answer on, it does as `fault` says. */
function useFaultyCard(
  shell: Shell,
  fault: 'none' | 'miscount' | 'hang' | 'die',
  from = 0,
  cards = 1,
): string {
  const script = `#!/usr/bin/env python3
import subprocess, sys, time
if len(sys.argv) == 1:
    print("hardware Mock\\n" * ${cards} + "end")
    sys.exit()
card = subprocess.Popen(["${HELPER}", "0"], stdout=subprocess.PIPE, text=True)
answers = 0
for line in card.stdout:
    words = line.split()
    if words[:1] == ["counted"]:
        answers += 1
        fault = "${fault}" if answers >= ${from} and sys.argv[1] == "0" else "none"
        if fault == "hang": time.sleep(600)
        if fault == "die": sys.exit()
        if "${fault}" == "miscount" and sys.argv[1] == "0" and answers > min(2, ${from} - 1):
            # Before it is due, it spares the sample.
            words[1:] = [str(int(word) + 8 * (at > 0 or fault != "none")) for at, word in enumerate(words[1:])]
    print(*words, flush=True)
`;
  writeFileSync(path.join(shell.folder, 'queens-gpu'), script, { mode: 0o755 });
  return `${ONLY_SOFTWARE} cp "$(command -v queens)" .; PATH=.:$PATH;`;
}

test('with no GPU, or alone in a folder, the command counts and says why a GPU cannot', async ({
  shell,
}) => {
  for (const [setting, reason] of [
    [
      'export VK_ICD_FILENAMES=/none;',
      /no GPU to count on: (Vulkan offers none|there is no queens-gpu)/,
    ],
    ['cp "$(command -v queens)" .; PATH=.:$PATH;', /there is no queens-gpu beside this program/],
  ] as const) {
    expect(await shell.run(`${setting} queens count 17 --engine auto`)).toEqual({
      stdout: '95815104\n',
      stderr: '',
      status: 0,
    });
    expect(await shell.run(`${setting} queens count 8 --engine gpu`)).toEqual({
      stdout: '',
      stderr: expect.stringMatching(reason) as unknown,
      status: 3,
    });
    expect(await shell.run(`${setting} queens devices`)).toMatchObject({ stdout: '', status: 1 });
  }
});

describe.skipIf(!process.env.CI && !(DRIVER && existsSync(HELPER)))('on a software device', () => {
  test('a copy of the folder lists it, and every unit equals the CPU’s', async ({ shell }) => {
    const { stdout, stderr, status } = await shell.run(`set -e; ${ONLY_SOFTWARE}
      cp -r ${path.dirname(HELPER)} copy; copy/queens devices
      for n in 1 5 12 13; do copy/queens count $n --engine gpu --checkpoint $n.queens; queens verify $n.queens --all >&2; done
      queens count 19 --gpu 0 --shard 7/4000 --checkpoint part.queens; queens verify part.queens --all >&2
      echo b4 d5 | queens count 8 -p - --engine gpu`);
    expect(stdout).toMatch(/^0 software llvmpipe.*\n1\n10\n14200\n73712\n2\n$/);
    expect(stderr).toContain('is a software device');
    expect(stderr).not.toContain('goes on without it');
    expect(status).toBe(0);
  });

  test('two devices share a count, and an estimate is theirs', async ({ shell }) => {
    const setting = useFaultyCard(shell, 'none', 0, 3);
    const { total, gpus } = (await shell.summary(
      `${setting} queens count 14 --gpu 0,2`,
    )) as GpuSummary;
    expect(total).toBe('365596');
    expect(gpus.map(({ number, units, stopped }) => [number, units > 0, stopped])).toEqual([
      [0, true, false],
      [2, true, false],
    ]);
    expect(
      (await shell.run(`${setting} queens count 10 --engine gpu --estimate`)).stdout,
    ).toContain('on 3 GPUs\n');
    expect(await shell.run(`${setting} queens count 8 --gpu 3`)).toMatchObject({
      stdout: '',
      status: 2,
    });
  });

  test('a count that is killed goes on from its checkpoint', async ({ shell }) => {
    const script = `${ONLY_SOFTWARE} exec queens count 16 --checkpoint q.queens`;
    const first = shell.start(`${script} --engine gpu`);
    await until(() => shell.size('q.queens') > 200);
    first.process.kill('SIGKILL');
    await first.ending;
    expect(await shell.run(script)).toMatchObject({
      stdout: '14772512\n',
      stderr: expect.stringContaining('Resuming') as unknown,
    });
  });

  test.for([
    ['die', 5, 'stopped (queens-gpu ended)', true],
    ['hang', 5, 'stopped (it gave no answer in 3 seconds)', true],
    ['miscount', 5, 'got a sample wrong', false],
    ['miscount', 1, 'got a known count wrong', false],
  ] as const)(
    'a card that would %s at answer %d costs time, not the total',
    async ([fault, from, notice, kept], { shell }) => {
      const { stdout, stderr } = await shell.run(
        `${useFaultyCard(shell, fault, from)} queens count 12 --engine gpu --gpu-timeout 3 --json`,
      );
      const { total, gpus } = JSON.parse(stdout) as GpuSummary;
      expect(stderr).toContain(`GPU 0 (Mock) ${notice}. The count goes on without it`);
      expect(total).toBe('14200');
      expect(gpus.map(({ units, stopped }) => [units > 0, stopped])).toEqual([[kept, true]]);
    },
  );

  test('a long count mentions a card, and auto drops one that does not help', async ({ shell }) => {
    const setting = useFaultyCard(shell, 'none');
    for (const [engine, notice] of [
      ['', 'This machine has a GPU, Mock. With --engine auto'],
      ['--engine auto', 'GPU 0 (Mock) is too slow to help here'],
    ] as const) {
      const size = engine ? 21 : 23;
      const running = shell.start(
        `${setting} exec queens count ${size} --plan halves-1 --threads 1 ${engine}`,
      );
      await until(() => running.output.stderr.includes(notice));
      running.process.kill('SIGINT');
      expect(await running.ending).toMatchObject({ stdout: '', status: 'SIGINT' });
    }
  });

  test('auto leaves a count by colour to the threads, and says so', async ({ shell }) => {
    const running = shell.start(
      `${useFaultyCard(shell, 'none')} exec queens count 23 --threads 1 --engine auto --json`,
    );
    await until(() => running.output.stderr.includes('so the processor counts alone'));
    expect(running.output.stderr).toContain('--plan halves-1');
  });

  test('a GPU’s part names its plan, for the processor’s parts to match', async ({ shell }) => {
    const line = 'queens count 12 --shard';
    const first = await shell.run(`${ONLY_SOFTWARE} ${line} 1/2 --engine gpu --checkpoint a`);
    expect(first.stderr).toContain('Give --plan halves-1 to the other parts');
    const rest = await shell.run(`${line} 2/2 --plan halves-1 --checkpoint b; queens merge a b`);
    expect(rest.stdout).toBe('14200\n');
  });

  test('the Slurm recipe counts on its one card, and refuses to guess among several', async ({
    shell,
  }) => {
    const recipe = snippet('many-machines.md', 'Slurm with a GPU for each part').replaceAll(
      'count 24',
      'count 10',
    );
    writeFileSync(path.join(shell.folder, 'job'), recipe);
    const job = 'SLURM_ARRAY_TASK_ID=3 sh job';
    expect((await shell.run(`${useFaultyCard(shell, 'none')} ${job}`)).stderr).toContain(
      'Finished part 3',
    );
    expect(await shell.run(`${useFaultyCard(shell, 'none', 0, 2)} ${job}`)).toMatchObject({
      status: 1,
    });
  });
});
