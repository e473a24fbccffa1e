// Finds a conda tool, or fetches micromamba, and installs environments with it.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { withCacheLock } from './lock.js';
import { cacheFolder, findProgram, run } from './shell.js';

const MICROMAMBA_RELEASE =
  'https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0';

/** @type {Record<string, string | undefined>} */
const CONDA_PLATFORMS = {
  'linux-x64': 'linux-64',
  'linux-arm64': 'linux-aarch64',
  'darwin-x64': 'osx-64',
  'darwin-arm64': 'osx-arm64',
};

/** @param {string | Buffer} data */
const sha256 = (data) => createHash('sha256').update(data).digest('hex');

/** @param {string} address */
async function download(address) {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    throw new Error(
      `Could not download ${address} (${String(error)}). ` +
        'Install micromamba, mamba or conda yourself and try again.',
      { cause: error },
    );
  }
}

/**
 * The path of micromamba, mamba or conda. With none on PATH, micromamba's release is fetched once.
 * @param {string} [release] The address of the folder that holds the release's files.
 * @returns {Promise<string>}
 */
export async function condaTool(release = MICROMAMBA_RELEASE) {
  const tool = findProgram(['micromamba', 'mamba', 'conda']);
  const fetched = path.join(cacheFolder(), 'micromamba');
  if (tool || existsSync(fetched)) return tool ?? fetched;

  const platform = CONDA_PLATFORMS[`${process.platform}-${process.arch}`];
  if (!platform) throw new Error('The toolchain needs Linux or macOS. On Windows, use WSL.');
  const address = `${release}/micromamba-${platform}`;
  const program = await download(address);
  const checksum = await download(`${address}.sha256`);
  if (!checksum.toString().startsWith(sha256(program))) {
    throw new Error(`${address} does not match its checksum. Try again.`);
  }
  await mkdir(cacheFolder(), { recursive: true });
  await writeFile(`${fetched}.part`, program, { mode: 0o755 });
  await rename(`${fetched}.part`, fetched);
  return fetched;
}

/**
 * Installs an environment file unless that has been done, and gives its prefix. The prefix is named
 * after the file's packages, so clones with different pins do not disturb each other.
 * @param {string} file
 * @returns {Promise<string>}
 */
export async function installEnvironment(file) {
  const pins = (await readFile(file, 'utf8')).replace(/#.*|\s/g, '');
  const name = `${path.basename(file, '.yml')}-${sha256(pins).slice(0, 8)}`;
  const prefix = path.join(cacheFolder(), name);
  const finished = path.join(prefix, '.installed');
  if (existsSync(finished)) return prefix;
  await withCacheLock(async () => {
    if (existsSync(finished)) return; // Another set-up has just installed it.
    await createEnvironment(file, prefix);
    await writeFile(finished, '');
  });
  return prefix;
}

/**
 * @param {string} file
 * @param {string} prefix
 */
async function createEnvironment(file, prefix) {
  console.error(`Installing ${path.basename(file)} into ${prefix}. This happens once.`);
  const tool = await condaTool();
  await rm(prefix, { recursive: true, force: true }); // What an interrupted installation left.
  await run(tool, ['env', 'create', '--quiet', '--prefix', prefix, '--file', file], {
    env: {
      MAMBA_ROOT_PREFIX: path.join(cacheFolder(), 'mamba'),
      ...process.env,
      CONDA_ALWAYS_YES: 'true',
      MAMBA_ALWAYS_YES: 'true',
    },
  });
}
