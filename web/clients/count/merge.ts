// Merges result files. They are sorted by the count that they belong to, so their order, and any
// stray file among them, makes no difference to a merge.

import { planKey, readOnce, WHOLE } from '../../runtime/ledger.ts';
import { isRefusal, unwrap, type Message } from '../../runtime/message.ts';
import type { Core, Merger } from '../../runtime/modules.ts';
import { specOf, summarize, type CountSpec, type Summary } from './saved-counts.ts';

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
  readonly missing?: Message | undefined;
  /** The line for a shell that counts the missing parts, or empty. */
  readonly line: string;
}

/** The files of one plan. Either they are merged, or two of them disagree. */
export interface Merge {
  /** Of the whole count. */
  readonly spec: CountSpec;
  readonly files: readonly MergeFile[];
  readonly merged?: Merged;
  readonly conflict?: Message;
}

/** What became of some new files. */
export interface Receipt<File = MergeFile> {
  readonly added: readonly File[];
  readonly copies: readonly { readonly name: string; readonly of: string }[];
  /** With no cause, the browser could not read it. */
  readonly refused: readonly { readonly name: string; readonly cause?: Message }[];
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** Takes every result file that is not a copy of one that is held. */
export function admit<File extends NamedFile>(
  kernel: Core,
  held: readonly NamedFile[],
  files: readonly File[],
): Receipt<File> {
  const added: File[] = [];
  const copies: Receipt['copies'][number][] = [];
  const refused: Receipt['refused'][number][] = [];
  for (const file of files) {
    const { name, bytes } = file;
    const isTwin = (other: NamedFile): boolean => sameBytes(other.bytes, bytes);
    const twin = held.find(isTwin) ?? added.find(isTwin);
    const ledger = kernel.readLedger(new Uint8Array(bytes));
    if (isRefusal(ledger)) {
      refused.push({ name, cause: ledger.refusal });
      continue;
    }
    ledger.delete();
    if (twin) copies.push({ name, of: twin.name });
    else added.push(file);
  }
  return { added, copies, refused };
}

function mergeOf(kernel: Core, merger: Merger, spec: CountSpec, files: MergeFile[]): Merge {
  const result = merger.mergeResultFiles(files);
  if (isRefusal(result)) return { spec, files, conflict: result.refusal };
  const read = (bytes: Uint8Array<ArrayBuffer>): ResultFile => ({
    ...readOnce(kernel.readLedger(bytes), summarize),
    bytes,
  });
  const empty = readOnce(kernel.createLedger(spec.plan, WHOLE), (all) => all.write());
  const withEmpty = [result.bytes, empty].map((bytes) => ({ name: '', bytes }));
  const whole = read(unwrap(merger.mergeResultFiles(withEmpty)).bytes);
  return { spec, files, merged: { ...result, joined: read(result.bytes), whole } };
}

/** The files must have been admitted. The merge with the most files comes first. */
export function mergesOf(kernel: Core, merger: Merger, files: readonly MergeFile[]): Merge[] {
  const groups = new Map<string, { spec: CountSpec; files: MergeFile[] }>();
  for (const file of files) {
    const plan = readOnce(kernel.readLedger(new Uint8Array(file.bytes)), (it) => it.plan());
    const group = groups.get(planKey(plan)) ?? { spec: specOf(kernel, plan, WHOLE), files: [] };
    group.files.push(file);
    groups.set(planKey(plan), group);
  }
  return [...groups.values()]
    .map((group) => mergeOf(kernel, merger, group.spec, group.files))
    .sort((a, b) => b.files.length - a.files.length || b.spec.key.localeCompare(a.spec.key));
}

/** The merge of the same count by another plan, if there is one. The two do not add up. */
export function rivalOf({ spec: { plan } }: Merge, all: readonly Merge[]): Merge | undefined {
  return all.find(
    ({ spec: { plan: other } }) =>
      other.size === plan.size && other.kind === plan.kind && other.name !== plan.name,
  );
}
