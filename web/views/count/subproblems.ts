// The table of subproblems: the count told apart by the queens of the first rows.

import { html, nothing, type TemplateResult } from 'lit';

import { shardText, type CountSpec } from '../../clients/count/saved-counts.ts';
import { readOnce, tablePlan, type Ledger } from '../../runtime/ledger.ts';
import { MAX_TABLE_ROWS } from '../../runtime/limits.ts';
import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import {
  columnName,
  rowName,
  writeColumns,
  type Board,
  type Labels,
} from '../../ui/board-model.ts';
import { boardView } from '../../ui/board.ts';
import type { CountController } from './controller.ts';
import { countControls } from './count-controls.ts';
import { choiceField } from './fields.ts';
import { saveCsvButton, saveFileButton } from './save-file.ts';
import { comparePublished } from './words.ts';

type Row = ReturnType<Ledger['tableRows']>[number];

interface Sheet {
  readonly rows: readonly Row[];
  readonly total: bigint | undefined;
}

/** "1 5 8", or "a8 e7 h6". */
function startText(board: Board, { columns }: Row): string {
  return writeColumns(
    board,
    columns.map((column) => column + 1),
  );
}

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

export class Subproblems {
  /** The board that the last drawing showed. */
  board: Board | undefined;

  readonly #counts: CountController;
  /** With three rows the table has thousands of lines, so it is shown for one first queen. */
  #firstColumn = 1;
  #showClashes = false;
  #chosen: readonly number[] = [];

  constructor(counts: CountController) {
    this.#counts = counts;
  }

  spec(size: number, shard: string): CountSpec {
    return this.#counts.spec(tablePlan(size, Math.min(this.#counts.tableRows, size)), shard);
  }

  render(size: number, shard: string, labels: Labels): TemplateResult {
    const spec = this.spec(size, shard);
    const depth = spec.plan.tableRows ?? 1;
    const sheet = this.#read(spec);
    const rows = sheet.rows.filter((row) => this.#showClashes || !row.clashes);
    const chosen = rows.find((row) => String(row.columns) === String(this.#chosen)) ?? rows[0];
    const queens = chosen?.columns.map((column, row) => ({ row, column }));
    const board = { size, queens, labels };
    this.board = queens && board;
    const setDepth = (value: string): void => {
      this.#counts.tableRows = Number(value);
      this.#counts.redraw();
    };
    return html`<div class="stack">
      <p class="prose">
        A count that nobody can check is only a claim. To settle a dispute over 24 queens, Ian
        Parberry split the board on its first rows and published the count of every part, so that
        anyone could redo one. This is such a table, from a second count. His rows were reduced by
        symmetry and these are not, so only the totals compare.
      </p>
      <div class="row">
        ${choiceField('Rows to fix', String(depth), upTo(Math.min(MAX_TABLE_ROWS, size)), setDepth)}
      </div>
      ${countControls(this.#counts, spec, spec.parts > 1 ? 'Count this part of the table' : 'Count the table')}
      ${this.#totalView(spec, sheet)}
      <div class="columns starts">
        <div class="stack">
          ${this.#filters(board, depth)} ${this.#table(board, rows, depth, sheet, chosen)}
        </div>
        ${chosen ? this.#figure(board, chosen, sheet) : nothing}
      </div>
    </div>`;
  }

  #read(spec: CountSpec): Sheet {
    const { size, tableRows } = spec.plan;
    const read = (ledger: Ledger): Sheet => {
      const length = tableRows === MAX_TABLE_ROWS ? size * size : ledger.tableSize();
      const first = Math.min(this.#firstColumn * length, ledger.tableSize()) - length;
      return { rows: ledger.tableRows(first, first + length), total: ledger.impliedTotal() };
    };
    const counts = this.#counts;
    const live = counts.running(spec)?.ledger;
    if (live) return read(live);
    const saved = counts.unfinished(spec) ?? counts.finished(spec);
    const { kernel } = counts;
    return readOnce(
      saved ? kernel.readLedger(saved.file) : kernel.createLedger(spec.plan, shardText(spec)),
      read,
    );
  }

  #totalView(spec: CountSpec, { total }: Sheet): TemplateResult | typeof nothing {
    const counts = this.#counts;
    const saved = counts.finished(spec);
    if (!saved) return nothing;
    const save = saveFileButton(spec, saved.file, 'Save the result file');
    if (spec.parts > 1) {
      return html`<p>This part is finished. Its numbers are partial until all parts are merged.</p>
        <div>${save}</div>`;
    }
    if (total === undefined) return nothing;
    const plain = counts.result(spec.plan.size)?.total;
    const comparison =
      plain === total
        ? 'The plain count agrees.'
        : plain !== undefined && `The plain count does not agree: it gave ${formatNumber(plain)}.`;
    return html`<p class="implied">
        With their mirror images, the rows add up to <b>${formatNumber(total)}</b>.
        ${comparison || comparePublished(spec.plan.size, total)}
      </p>
      <p class="muted small">The CSV file has the mirror images too, so its rows add up to that.</p>
      <div class="row">${saveCsvButton(counts, spec, saved.file)} ${save}</div>`;
  }

  #filters(board: Board, depth: number): TemplateResult {
    const firstColumns = upTo(Math.ceil(board.size / 2)).map(
      (column) => [String(column), columnName(board, column - 1)] as const,
    );
    const shown = String(Math.min(this.#firstColumn, firstColumns.length));
    const setFirst = (value: string): void => {
      this.#firstColumn = Number(value);
      this.#counts.redraw();
    };
    const toggleClashes = (): void => {
      this.#showClashes = !this.#showClashes;
      this.#counts.redraw();
    };
    return html`<div class="row fields small">
      ${depth === MAX_TABLE_ROWS ? choiceField('First queen in column', shown, firstColumns, setFirst) : nothing}
      <label>
        <input type="checkbox" .checked=${this.#showClashes} @change=${toggleClashes} />
        Include starts that clash
      </label>
    </div>`;
  }

  /**
   * Radio buttons give the rows one tab stop, and the arrow keys. They need a form: in a shadow
   * root without one, Chromium keeps every radio button that is removed.
   */
  #table(
    board: Board,
    rows: readonly Row[],
    depth: number,
    sheet: Sheet,
    chosen: Row | undefined,
  ): TemplateResult {
    const final = sheet.total !== undefined;
    const rowView = (row: Row): TemplateResult => {
      const choose = (): void => {
        this.#chosen = row.columns;
        this.#counts.redraw();
      };
      const known = final || row.clashes || row.solutions > 0n;
      return html`<tr aria-current=${row === chosen ? 'true' : nothing} @click=${choose}>
        <td>
          <input
            type="radio"
            name="subproblem"
            aria-label="Show ${startText(board, row)} on the board"
            .checked=${row === chosen}
            @change=${choose}
          />
        </td>
        ${row.columns.map((column) => html`<td>${columnName(board, column)}</td>`)}
        <td>${known ? formatNumber(row.solutions) : '…'}</td>
        <td class="reason">${row.reason}</td>
      </tr>`;
    };
    return html`<form
      class="scroll sheet"
      aria-label="Subproblems"
      tabindex="0"
      @submit=${(event: Event) => event.preventDefault()}
    >
      <table class="subproblems small">
        <thead>
          <tr>
            <th scope="col"><span class="visually-hidden">On the board</span></th>
            ${upTo(depth).map((row) => html`<th scope="col">Row ${rowName(board, row - 1)}</th>`)}
            <th scope="col">${final ? 'Solutions' : 'So far (partial)'}</th>
            <th scope="col" class="reason">Why none</th>
          </tr>
        </thead>
        <tbody>
          ${rows.map(rowView)}
        </tbody>
      </table>
    </form>`;
  }

  #figure(board: Board, row: Row, { total }: Sheet): TemplateResult {
    const ways = `They can be finished in ${formatQuantity(row.solutions, 'way')}.`;
    const none = row.clashes ? `Two of them clash (${row.reason}).` : 'There is no way to finish.';
    const counted = row.solutions === 0n ? none : ways;
    const outcome = row.clashes || total !== undefined ? counted : '';
    return html`<figure class="start-board stack">
      ${boardView(board)}
      <figcaption class="muted small">
        Queens ${board.labels === 'numbers' ? 'in columns' : 'on'} ${startText(board, row)}.
        ${outcome}
      </figcaption>
    </figure>`;
  }
}
