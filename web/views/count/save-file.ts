// The buttons that save a count to disk.

import { html, type TemplateResult } from 'lit';

import { type CountSpec } from '../../clients/count/saved-counts.ts';
import { readOnce } from '../../runtime/ledger.ts';
import type { Core } from '../../runtime/modules.ts';
import { download } from '../../share/download.ts';
import { icon } from '../../ui/icons.ts';
import { WORDS } from './words.ts';

/** "queens-22-part-3-of-12", "queens-18-table-3". */
function fileStem({ plan, part, parts }: CountSpec): string {
  const table = plan.kind === 'table' ? ['table', plan.tableRows] : [];
  const shard = parts > 1 ? ['part', part, 'of', parts] : [];
  return ['queens', plan.size, ...table, ...shard].join('-');
}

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
  kernel: Core,
  spec: CountSpec,
  file: Uint8Array<ArrayBuffer>,
): TemplateResult {
  const save = (): void => {
    const csv = readOnce(kernel.readLedger(file), (ledger) => ledger.wholeCsv());
    download(new Blob([csv], { type: 'text/csv' }), `${fileStem(spec)}.csv`);
  };
  return html`<button part="button" @click=${save}>${icon('download')} ${WORDS.saveCsv}</button>`;
}
