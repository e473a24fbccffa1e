// Merging result files. They may come a few at a time; a file that is refused changes nothing.

import { html, nothing, type TemplateResult } from 'lit';

import {
  Merge,
  type Merged,
  type MergeFile,
  type NamedFile,
  type Receipt,
} from '../../clients/count/merge.ts';
import { newPlanName } from '../../runtime/ledger.ts';
import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import type { CountController } from './controller.ts';
import { saveCsvButton, saveFileButton } from './save-file.ts';
import { capitalize, comparePublished, formatShare } from './words.ts';

function shellLine(line: string): TemplateResult {
  return html`<p class="shell-line small"><code>${line}</code></p>`;
}

/** The kernel puts a line for a shell after a line break. */
function sentenceView(text: string): TemplateResult {
  const [sentence, line] = text.split('\n');
  return html`<p>${sentence}</p>
    ${line ? shellLine(line) : nothing}`;
}

function receiptView({ added, duplicates, refusals }: Receipt): TemplateResult {
  const lines = (sentences: readonly string[]): TemplateResult[] => sentences.map(sentenceView);
  const rest = added === 1 ? 'One file was added.' : `${formatNumber(added)} files were added.`;
  return html`${refusals.length > 0 ? html`<div class="notice error stack" part="notice" role="alert">${lines([...refusals, added > 0 ? rest : 'Nothing was added.'])}</div>` : nothing}
  ${duplicates.length > 0 ? html`<div class="muted small" role="status">${lines(duplicates)}</div>` : nothing}`;
}

export class MergeTray {
  readonly #counts: CountController;
  readonly #merge: Merge;
  /** Changes take turns, after the files of earlier visits are back. */
  #queue = Promise.resolve();
  #receipt: Receipt | undefined;
  /** What became of the last merge that was taken into this browser. */
  #kept = '';

  constructor(counts: CountController) {
    this.#counts = counts;
    this.#merge = new Merge(counts.kernel);
    this.#change(() => this.#merge.restore());
  }

  add(files: readonly NamedFile[]): void {
    this.#change(() => this.#merge.add(files));
  }

  render(): TemplateResult {
    const { merged, files, unsaved } = this.#merge;
    const choose = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      this.#open([...(input.files ?? [])]);
      input.value = '';
    };
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === 'drop') this.#open([...(event.dataTransfer?.files ?? [])]);
    };
    const fileView = (file: MergeFile): TemplateResult =>
      html`<li>
        <span>${file.name}</span>
        <button class="link" aria-label="Remove ${file.name}" @click=${() => this.#remove([file])}>
          Remove
        </button>
      </li>`;
    return html`<section class="stack" @dragover=${drop} @drop=${drop}>
      <h3>Merge result files</h3>
      <p class="muted small">
        Choose or drop files saved by this page or by the <code>queens</code> command, all at once
        or as they arrive.
        ${unsaved ? 'This browser cannot keep them once the page is closed.' : 'This browser keeps them meanwhile.'}
      </p>
      <div>
        <label class="button">
          Choose result files
          <input class="visually-hidden" type="file" multiple @change=${choose} />
        </label>
      </div>
      ${this.#receipt ? receiptView(this.#receipt) : nothing}
      ${
        merged
          ? html`<ul class="files scroll small" aria-label="Files in the merge">
              ${files.map(fileView)}
            </ul>`
          : nothing
      }
      <div class="merged" role="status">${merged ? this.#outcome(merged) : this.#kept}</div>
      ${merged ? this.#actions(merged) : nothing}
    </section>`;
  }

  #change(work: () => Promise<Receipt>, kept = ''): void {
    this.#queue = this.#queue.then(async () => {
      this.#receipt = await work();
      this.#kept = kept;
      this.#counts.redraw();
    });
  }

  #remove(files: readonly MergeFile[], kept?: string): void {
    this.#change(() => this.#merge.remove(files), kept);
  }

  /** One byte past the limit is enough for the kernel to refuse a file, however large it is. */
  #open(chosen: readonly File[]): void {
    if (chosen.length === 0) return;
    const limit = this.#counts.kernel.maxResultFileBytes + 1;
    const read = (file: File): Promise<NamedFile | string> =>
      file
        .slice(0, limit)
        .arrayBuffer()
        .then(
          (buffer) => ({ name: file.name, bytes: new Uint8Array(buffer) }),
          () => `${file.name} cannot be read. Is it a folder?`,
        );
    this.#change(async () => {
      const files = await Promise.all(chosen.map(read));
      const receipt = await this.#merge.add(files.filter((file) => typeof file !== 'string'));
      const unread = files.filter((file) => typeof file === 'string');
      return { ...receipt, refusals: [...unread, ...receipt.refusals] };
    });
  }

  #outcome({ whole: { spec, total, fraction }, missing, line }: Merged): TemplateResult {
    const what = `${capitalize(spec.description)}, from ${formatQuantity(this.#merge.files.length, 'file')}`;
    if (total === undefined) {
      const { name } = spec.plan;
      const advice = html`<p class="small">
          These parts are of the plan <code>${name}</code>. Count the others from the links made for
          them, or with the command:
        </p>
        ${shellLine(line)}`;
      return html`<div class="notice stack">
        <p>
          ${what}: ${formatShare(fraction)} counted. <b>Partial, with no total yet.</b> ${missing}
        </p>
        ${line && name !== newPlanName() ? advice : nothing}
      </div>`;
    }
    return html`<p class="notice">
      ${what}: <b>${formatNumber(total)}</b> solutions.
      ${spec.plan.kind === 'completions' ? nothing : comparePublished(spec.plan.size, total)}
    </p>`;
  }

  #actions({ joined, whole: { spec, bytes, total } }: Merged): TemplateResult {
    const counts = this.#counts;
    const { files } = this.#merge;
    const adopt = (): void => {
      const kept = counts.finished(spec)
        ? 'The files agree with the result that this browser has already, which stays as it is.'
        : 'Their work is now under “Saved in this browser”.';
      counts.start(spec, { file: bytes, onAccepted: () => this.#remove(files, kept) });
      counts.reveal(spec);
    };
    return html`<div class="row">
      ${saveFileButton(joined.spec, joined.bytes, 'Save as one file')}
      ${spec.plan.kind === 'table' && total !== undefined ? saveCsvButton(counts, spec, bytes) : nothing}
      <button part="button" @click=${adopt}>
        ${total === undefined ? 'Count the rest here' : 'Keep in this browser'}
      </button>
      <button class="quiet" part="button" @click=${() => this.#remove(files)}>
        Start another merge
      </button>
    </div>`;
  }
}
