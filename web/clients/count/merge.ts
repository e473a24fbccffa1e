// Result files that are being merged. They may come days apart, so the browser keeps them.

import { createStore, delMany, setMany, values } from 'idb-keyval';

import { readOnce, unwrap, WHOLE } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';
import { summarize, type Summary } from './saved-counts.ts';
import { attempt } from './store.ts';

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A stored format: docs/long-counts.md describes it. */
export interface MergeFile extends NamedFile {
  readonly key: string;
}

export interface ResultFile extends Summary {
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface Merged {
  /** The files as one. That is a part, if all of them are of that part. */
  readonly joined: ResultFile;
  /** The same work as a share of the whole count. */
  readonly whole: ResultFile;
  readonly missing: string;
  /** The line for a shell that counts the missing parts, or empty. */
  readonly line: string;
}

/** What became of some files. The lists hold a sentence for each file. */
export interface Receipt {
  readonly added: number;
  readonly duplicates: readonly string[];
  readonly refusals: readonly string[];
}

interface Refusal {
  readonly file: MergeFile;
  readonly reason: string;
}

const database = createStore('peaceful-queens-merge', 'files');

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export class Merge {
  files: readonly MergeFile[] = [];
  merged: Merged | undefined;
  /** Whether the files would be lost with the page. */
  unsaved = false;

  readonly #kernel: Core;

  constructor(kernel: Core) {
    this.#kernel = kernel;
  }

  /** Takes up the files of earlier visits. Those that no longer fit are refused, and forgotten. */
  async restore(): Promise<Receipt> {
    const records = (await attempt(() => values<Partial<MergeFile> | null>(database))) ?? [];
    const stored = records.filter((file): file is MergeFile => file?.bytes instanceof Uint8Array);
    const receipt = this.#take(stored);
    await this.#forget(stored.filter((file) => !this.files.includes(file)));
    return receipt;
  }

  async add(files: readonly NamedFile[]): Promise<Receipt> {
    const before = this.files.length;
    const key = (index: number): string => `${Date.now()}/${String(index).padStart(5, '0')}`;
    const receipt = this.#take(files.map((file, index) => ({ ...file, key: key(before + index) })));
    const entries = this.files.slice(before).map((file): [string, MergeFile] => [file.key, file]);
    this.unsaved ||= !(await attempt(() => setMany(entries, database).then(() => true)));
    return receipt;
  }

  async remove(files: readonly MergeFile[]): Promise<Receipt> {
    const rest = this.files.filter((file) => !files.includes(file));
    this.#empty();
    const receipt = this.#take(rest);
    await this.#forget(files);
    return receipt;
  }

  async #forget(files: readonly MergeFile[]): Promise<void> {
    const keys = files.map(({ key }) => key);
    await attempt(() => delMany(keys, database));
  }

  #take(files: readonly MergeFile[]): Receipt {
    const before = this.files.length;
    const known = [...this.files];
    const duplicates: string[] = [];
    for (const file of files) {
      const twin = known.find(({ bytes }) => sameBytes(bytes, file.bytes));
      if (!twin) known.push(file);
      else duplicates.push(`${file.name} is a copy of ${twin.name}, and was left out.`);
    }
    const refused = this.#fit(known.slice(before));
    const rivals = refused.map(({ file }) => file).filter((file) => this.#isOfOtherPlan(file));
    const refusals = refused.filter(({ file }) => !rivals.includes(file)).map((it) => it.reason);
    // They are refused together, since what is missing depends on them all.
    const together = rivals.length > 0 && this.#kernel.mergeResultFiles([...this.files, ...rivals]);
    if (typeof together === 'string') {
      refusals.push(together);
      // The order of the files must not choose the plan.
      if (before === 0) this.#empty();
    }
    return { added: this.files.length - before, duplicates, refusals };
  }

  #empty(): void {
    this.files = [];
    this.merged = undefined;
  }

  /** Whether it holds the same count as the files that fit, by another plan. */
  #isOfOtherPlan({ bytes }: MergeFile): boolean {
    const ours = this.merged?.whole.spec.plan;
    const ledger = this.#kernel.readLedger(new Uint8Array(bytes));
    if (typeof ledger === 'string') return false;
    const theirs = readOnce(ledger, (it) => it.plan());
    return theirs.size === ours?.size && theirs.kind === ours.kind && theirs.name !== ours.name;
  }

  /** Adds all that fit. The kernel names the first bad file only, so the rest are found by halving. */
  #fit(more: readonly MergeFile[]): Refusal[] {
    const [first] = more;
    if (!first) return [];
    const files = [...this.files, ...more];
    const result = this.#kernel.mergeResultFiles(files);
    if (typeof result !== 'string') {
      this.files = files;
      this.merged = { ...this.#describe(result.bytes), missing: result.missing, line: result.line };
      return [];
    }
    if (more.length === 1) return [{ file: first, reason: result }];
    const half = Math.ceil(more.length / 2);
    return [...this.#fit(more.slice(0, half)), ...this.#fit(more.slice(half))];
  }

  #describe(bytes: Uint8Array<ArrayBuffer>): Pick<Merged, 'joined' | 'whole'> {
    const kernel = this.#kernel;
    const read = (file: Uint8Array<ArrayBuffer>): ResultFile => ({
      ...readOnce(kernel.readLedger(file), summarize),
      bytes: file,
    });
    const joined = read(bytes);
    const empty = readOnce(kernel.createLedger(joined.spec.plan, WHOLE), (all) => all.write());
    const parts = [bytes, empty].map((file) => ({ name: '', bytes: file }));
    return { joined, whole: read(unwrap(kernel.mergeResultFiles(parts)).bytes) };
  }
}
