// Merging result files. They may come a few at a time; a file that is refused changes nothing.

import { html, nothing, type TemplateResult } from 'lit';

import { summarize, type Summary } from '../../clients/count/saved-counts.ts';
import { readOnce, unwrap } from '../../runtime/ledger.ts';
import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import { errorNotice } from '../../ui/controls.ts';
import type { CountController } from './controller.ts';
import { saveCsvButton, saveFileButton } from './save-file.ts';
import { capitalize, comparePublished, formatShare } from './words.ts';

interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

interface Merged extends Summary {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly missing: string;
}

export class MergeTray {
  readonly #counts: CountController;
  #files: readonly NamedFile[] = [];
  #merged: Merged | undefined;
  #refusal = '';

  constructor(counts: CountController) {
    this.#counts = counts;
  }

  add(more: readonly NamedFile[]): void {
    const { kernel } = this.#counts;
    const files = [...this.#files, ...more];
    try {
      const merged = unwrap(kernel.mergeResultFiles(files));
      this.#merged = { ...merged, ...readOnce(kernel.readLedger(merged.bytes), summarize) };
      this.#files = files;
      this.#refusal = '';
    } catch (error) {
      this.#refusal = `${(error as Error).message} Nothing was added.`;
    }
    this.#counts.redraw();
  }

  render(): TemplateResult {
    const choose = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      void this.#open([...(input.files ?? [])]);
      input.value = '';
    };
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === 'drop') void this.#open([...(event.dataTransfer?.files ?? [])]);
    };
    return html`<section class="stack" @dragover=${drop} @drop=${drop}>
      <h3>Merge result files</h3>
      <p class="muted small">
        Choose or drop files saved by this page or by the <code>queens</code> command, all at once
        or as they arrive.
      </p>
      <div>
        <label class="button">
          Choose result files
          <input class="visually-hidden" type="file" multiple @change=${choose} />
        </label>
      </div>
      ${errorNotice(this.#refusal)}
      <div class="merged" role="status">
        ${this.#merged ? this.#outcome(this.#merged) : nothing}
      </div>
      ${this.#merged ? this.#actions(this.#merged) : nothing}
    </section>`;
  }

  /** One byte past the limit is enough for the kernel to refuse a file, however large it is. */
  async #open(files: readonly File[]): Promise<void> {
    const limit = this.#counts.kernel.maxResultFileBytes + 1;
    const read = async (file: File): Promise<NamedFile> => {
      const buffer = await file
        .slice(0, limit)
        .arrayBuffer()
        .catch(() => Promise.reject(new Error(`${file.name} cannot be read. Is it a folder?`)));
      return { name: file.name, bytes: new Uint8Array(buffer) };
    };
    try {
      if (files.length > 0) this.add(await Promise.all(files.map(read)));
    } catch (error) {
      this.#refusal = (error as Error).message;
      this.#counts.redraw();
    }
  }

  #outcome({ spec, total, fraction, missing }: Merged): TemplateResult {
    const what = `${capitalize(spec.description)}, from ${formatQuantity(this.#files.length, 'file')}`;
    if (total === undefined) {
      return html`<p class="notice">
        ${what}: ${formatShare(fraction)} counted. <b>Partial, with no total yet.</b> ${missing}
      </p>`;
    }
    return html`<p class="notice">
      ${what}: <b>${formatNumber(total)}</b> solutions.
      ${spec.plan.kind === 'completions' ? nothing : comparePublished(spec.plan.size, total)}
    </p>`;
  }

  #actions({ spec, bytes, total, finished }: Merged): TemplateResult {
    const counts = this.#counts;
    const clear = (): void => {
      this.#files = [];
      this.#merged = undefined;
      this.#refusal = '';
      counts.redraw();
    };
    const adopt = (): void => {
      counts.start(spec, bytes);
      clear();
    };
    return html`<div class="row">
      ${saveFileButton(spec, bytes, 'Save as one file')}
      ${spec.plan.kind === 'table' && total !== undefined ? saveCsvButton(counts, spec, bytes) : nothing}
      <button part="button" @click=${adopt}>
        ${finished ? 'Keep in this browser' : 'Count the rest here'}
      </button>
      <button class="quiet" part="button" @click=${clear}>Start another merge</button>
    </div>`;
  }
}
