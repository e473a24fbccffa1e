// Runs the built command as a user would, in a folder of the test's own.
import { spawn, type ChildProcess } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test as base, vi } from 'vitest';

export const root = path.resolve(import.meta.dirname, '../..');

export interface Ending {
  stdout: string;
  stderr: string;
  /** The exit status, or the name of the signal that ended it. */
  status: number | string | null;
}

export interface Running {
  process: ChildProcess;
  /** What it has written so far. */
  output: Ending;
  ending: Promise<Ending>;
}

/** The fields of --json that tests look into. */
export interface Summary {
  partial: boolean;
  total?: string;
  subtotal?: string;
  unitsDone: number;
  units: number;
  estimatedSeconds: number;
}

export class Shell {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'queens-'));
  readonly #started: Running[] = [];

  /** Starts a script in Bash, with `queens` on the PATH. `exec` it to signal the command itself. */
  start(script: string): Running {
    const PATH = [path.join(root, 'dist/bin'), process.env.PATH].join(path.delimiter);
    const child = spawn('bash', ['-c', script], {
      cwd: this.folder,
      env: { ...process.env, PATH, XDG_STATE_HOME: path.join(this.folder, '.state') },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const output: Ending = { stdout: '', stderr: '', status: null };
    child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
    const ending = new Promise<Ending>((resolve) => {
      child.on('close', (code, signal) => {
        resolve({ ...output, status: signal ?? code });
      });
    });
    const running = { process: child, output, ending };
    this.#started.push(running);
    return running;
  }

  run(script: string): Promise<Ending> {
    return this.start(script).ending;
  }

  async summary(script: string): Promise<Summary> {
    return JSON.parse((await this.run(`${script} --json`)).stdout) as Summary;
  }

  /** Those that --help offers. */
  async instructionSets(): Promise<string[]> {
    const { stdout } = await this.run('queens count --help');
    const names = /Best first: (.*)/.exec(stdout)?.[1];
    if (names === undefined) throw new Error('--help names no instruction set.');
    return names.trim().split(', ');
  }

  bytes(file: string): Buffer {
    return readFileSync(path.join(this.folder, file));
  }

  /** 0 if there is no such file. A result file grows as blocks are counted. */
  size(file: string): number {
    return statSync(path.join(this.folder, file), { throwIfNoEntry: false })?.size ?? 0;
  }

  async close(): Promise<void> {
    for (const running of this.#started) running.process.kill('SIGKILL');
    await Promise.all(this.#started.map((running) => running.ending));
    rmSync(this.folder, { recursive: true });
  }
}

export const test = base.extend<{ shell: Shell }>({
  shell: async ({}, use) => {
    const shell = new Shell();
    await use(shell);
    await shell.close();
  },
});

export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  await vi.waitUntil(condition, { timeout: 60_000, interval: 5 });
}
