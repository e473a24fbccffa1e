// Keeps the files that wait to be merged. They may come days apart, and in any tab or widget.

import { createStore, delMany, setMany, values } from 'idb-keyval';
import type { ReactiveController, ReactiveElement } from 'lit';

import {
  admit,
  mergesOf,
  type MergeFile,
  type NamedFile,
  type Receipt,
} from '../../../clients/count/merge.ts';
import { attempt } from '../../../clients/count/store.ts';
import type { Core, Merger } from '../../../runtime/modules.ts';
import { randomSeed } from '../../../runtime/random.ts';
import type { CountEvent, Send, Tray } from '../state.ts';

const NAME = 'peaceful-queens-merge';
const database = createStore(NAME, 'files');

function isSound(record: Partial<MergeFile> | null): record is MergeFile {
  return (
    record?.bytes instanceof Uint8Array &&
    typeof record.name === 'string' &&
    typeof record.key === 'string'
  );
}

export class TrayKeeper implements ReactiveController {
  readonly #kernel: Core;
  readonly #merger: Merger;
  readonly #send: Send;
  /** Tells the other tabs and widgets of a change. */
  #channel: BroadcastChannel | undefined;
  /** What storage did not take. */
  #unsaved: readonly MergeFile[] = [];
  #queue = Promise.resolve();

  constructor(host: ReactiveElement, kernel: Core, merger: Merger, send: Send) {
    [this.#kernel, this.#merger, this.#send] = [kernel, merger, send];
    host.addController(this);
  }

  hostConnected(): void {
    const reload = (): void => this.#inTurn(() => Promise.resolve({}));
    this.#channel = Object.assign(new BroadcastChannel(NAME), { onmessage: reload });
    reload();
  }

  hostDisconnected(): void {
    this.#channel?.close();
    this.#channel = undefined;
  }

  react(event: CountEvent): void {
    if (event.type === 'addFiles')
      this.#inTurn(async () => ({ receipt: await this.#add(event.files) }));
    if (event.type !== 'removeFiles') return;
    const keys = event.files.map(({ key }) => key);
    this.#inTurn(async () => {
      this.#unsaved = this.#unsaved.filter(({ key }) => !keys.includes(key));
      await attempt(() => delMany(keys, database));
      this.#channel?.postMessage(null);
      return { kept: event.kept };
    });
  }

  /** Changes take turns, and each ends with all the files as they then are. */
  #inTurn(change: () => Promise<Partial<Tray>>): void {
    this.#queue = this.#queue.then(async () => {
      const outcome = await change();
      const merges = mergesOf(this.#kernel, this.#merger, await this.#held());
      this.#send({ type: 'tray', tray: { ...outcome, merges, unsaved: this.#unsaved.length > 0 } });
    });
  }

  async #held(): Promise<readonly MergeFile[]> {
    const records = (await attempt(() => values<Partial<MergeFile> | null>(database))) ?? [];
    return admit(this.#kernel, [], [...records.filter(isSound), ...this.#unsaved]).added;
  }

  /** One byte past the limit is enough for the kernel to refuse a file, however large it is. */
  async #read(file: File | NamedFile): Promise<NamedFile | undefined> {
    if (!(file instanceof File)) return file;
    const start = await attempt(() =>
      file.slice(0, this.#kernel.maxResultFileBytes + 1).arrayBuffer(),
    );
    return start && { name: file.name, bytes: new Uint8Array(start) };
  }

  async #add(chosen: readonly (File | NamedFile)[]): Promise<Receipt> {
    const read = await Promise.all(chosen.map((file) => this.#read(file)));
    const batch = `${Date.now()}/${randomSeed()}`;
    const files = read.flatMap((file, index) =>
      file ? { ...file, key: `${batch}/${String(index).padStart(5, '0')}` } : [],
    );
    const receipt = admit(this.#kernel, await this.#held(), files);
    const entries = receipt.added.map((file): [string, MergeFile] => [file.key, file]);
    const saved = await attempt(() => setMany(entries, database).then(() => true));
    if (!saved) this.#unsaved = [...this.#unsaved, ...receipt.added];
    this.#channel?.postMessage(null);
    const unread = chosen.filter((_, index) => !read[index]).map(({ name }) => ({ name }));
    return { ...receipt, refused: [...unread, ...receipt.refused] };
  }
}
