// The set-up on a machine with no conda tool, against a mock of micromamba's release.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { serve, type Server } from '../../tools/serve.ts';
import { condaTool, installEnvironment } from '../../tools/setup/conda.js';
import { environmentsFor } from '../../tools/setup/toolchain.js';

/** Records its arguments, and makes the prefix unless the file names no such package. */
const MOCK = `#!/bin/sh
echo "$@" >> "$XDG_CACHE_HOME/calls"
/bin/sleep 0.1
/bin/mkdir -p "$5"
read -r pins < "$7"
[ "$pins" != missing ]
`;

let home: string;
let release: Server;
let checksum: string;
let downloads: number;

beforeEach(async () => {
  home = await mkdtemp(path.join(tmpdir(), 'queens home '));
  vi.stubEnv('XDG_CACHE_HOME', home);
  vi.stubEnv('PATH', path.join(home, 'bin'));
  checksum = createHash('sha256').update(MOCK).digest('hex');
  downloads = 0;
  release = await serve(home, {
    intercept({ url = '' }, response) {
      if (!url.startsWith('/release/micromamba-')) return;
      downloads++;
      response.end(url.endsWith('.sha256') ? `${checksum}\n` : MOCK);
    },
  });
});

afterEach(async () => {
  vi.unstubAllEnvs();
  await release.close();
  await rm(home, { recursive: true });
});

test('micromamba is fetched once, and installs each set of pins once', async () => {
  const tool = await condaTool(`${release.url}release`);
  expect(await condaTool(`${release.url}release`)).toBe(tool);
  expect(downloads).toBe(2);

  const file = path.join(home, 'environment.yml');
  const install = (pins: string): Promise<string> =>
    writeFile(file, pins).then(() => installEnvironment(file));
  const prefix = await install('cmake=4\n');
  expect(await install('cmake=4 # A comment changes nothing.\n')).toBe(prefix);
  expect(await readFile(path.join(home, 'calls'), 'utf8')).toBe(
    `env create --quiet --prefix ${prefix} --file ${file}\n`,
  );
  expect(await install('cmake=5\n')).not.toBe(prefix);

  await expect(install('missing\n')).rejects.toThrow('micromamba failed');
  await expect(install('missing\n'), 'half a prefix is not trusted').rejects.toThrow('failed');
});

test('a conda tool on PATH is used, and nothing is fetched', async () => {
  await mkdir(path.join(home, 'bin'));
  await writeFile(path.join(home, 'bin/conda'), MOCK);
  expect(await condaTool(`${release.url}release`)).toBe(path.join(home, 'bin/conda'));
  expect(downloads).toBe(0);
});

test('a damaged or missing download is refused, and not kept', async () => {
  checksum = '0'.repeat(64);
  await expect(condaTool(`${release.url}release`)).rejects.toThrow('does not match its checksum');
  await expect(condaTool(`${release.url}gone`)).rejects.toThrow(/gone\/micromamba-.*404.*Install/);
  expect(existsSync(path.join(home, 'peaceful-queens/micromamba'))).toBe(false);
});

test('set-ups at once install once, even after one was killed holding the lock', async () => {
  await condaTool(`${release.url}release`);
  const killed = path.join(home, 'peaceful-queens/lock/killed');
  await mkdir(path.dirname(killed));
  await writeFile(killed, '');
  await utimes(killed, 0, 0);
  const file = path.join(home, 'environment.yml');
  await writeFile(file, 'cmake=4\n');
  await Promise.all([1, 2, 3].map(() => installEnvironment(file)));
  expect((await readFile(path.join(home, 'calls'), 'utf8')).trim().split('\n')).toHaveLength(1);
});

test('Arm Linux gets what builds the command, at the versions of the rest', async () => {
  const pinsOf = async (file = ''): Promise<string[]> =>
    (await readFile(file, 'utf8')).match(/(?<=- )\S+=\S+/g) ?? [];
  const arm = environmentsFor({ platform: 'linux', arch: 'arm64' });
  const pins = await pinsOf(arm.QUEENS_TOOLCHAIN);
  expect(Object.keys(arm)).toEqual(['QUEENS_TOOLCHAIN']);
  expect(pins.join()).toMatch(/^(?!.*emscripten).*clangxx/);
  expect(await pinsOf('environment.yml')).toEqual(expect.arrayContaining(pins));
});
