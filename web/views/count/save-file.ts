// The buttons that save a count to disk.

import { html, type TemplateResult } from 'lit';

import { type CountSpec } from '../../clients/count/saved-counts.ts';
import { readOnce } from '../../runtime/ledger.ts';
import { download } from '../../share/download.ts';
import { icon } from '../../ui/icons.ts';
import type { CountController } from './controller.ts';
import { fileStem } from './words.ts';

/** Saves a result file, as the `queens` command writes and reads them. */
export function saveFileButton(
  spec: CountSpec,
  file: Uint8Array<ArrayBuffer>,
  label: string,
  look = '',
): TemplateResult {
  const save = (): void =>
    download(new Blob([file], { type: 'application/octet-stream' }), `${fileStem(spec)}.queens`);
  return html`<button class=${look} part="button" @click=${save}>
    ${icon('download')} ${label}
  </button>`;
}

/** Saves a finished table of subproblems, as `queens table --whole` prints it. */
export function saveCsvButton(
  counts: CountController,
  spec: CountSpec,
  file: Uint8Array<ArrayBuffer>,
): TemplateResult {
  const save = (): void => {
    const csv = readOnce(counts.kernel.readLedger(file), (ledger) => ledger.wholeCsv());
    download(new Blob([csv], { type: 'text/csv' }), `${fileStem(spec)}.csv`);
  };
  return html`<button part="button" @click=${save}>${icon('download')} Save as CSV</button>`;
}
