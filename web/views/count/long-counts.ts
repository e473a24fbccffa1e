// What is under "Long counts": the large sizes, what counts them, sharing, and the saved counts.

import { html, nothing, type TemplateResult } from 'lit';

import { MAX_WORKERS, type EngineChoice } from '../../clients/count/options.ts';
import { publishedTotal } from '../../clients/count/published.ts';
import { defaultWorkers } from '../../clients/count/workers.ts';
import { totalPlan } from '../../runtime/ledger.ts';
import { formatNumber, readWholeNumber } from '../../state/numbers.ts';
import { errorNotice } from '../../ui/controls.ts';
import type { View } from '../view.ts';
import type { CountController } from './controller.ts';
import { A_WEEK, takesAtLeast } from './estimates.ts';
import { choiceField, numberField } from './fields.ts';
import { MergeTray } from './merge-tray.ts';
import { PartLinks } from './part-links.ts';
import { savedList } from './saved-list.ts';
import { allSizes, isLong, offer, type CountSize } from './sizes-table.ts';
import { wrappingNumber } from './words.ts';

const ENGINES = [
  ['auto', 'whatever suits the count'],
  ['cpu', 'the processor'],
  ['gpu', 'the graphics card'],
] as const;

export class LongCounts {
  readonly #counts: CountController;
  readonly #tray: MergeTray;
  readonly #links: PartLinks;
  #workersError: string | undefined;

  constructor(counts: CountController, view: View) {
    this.#counts = counts;
    this.#tray = new MergeTray(counts);
    this.#links = new PartLinks(counts, view);
  }

  render(size: number, countSize: CountSize): TemplateResult {
    return html`<div class="columns">
      <div class="stack sections">${this.#sizes(countSize)} ${this.#settings(size)}</div>
      <div class="stack sections">
        ${savedList(this.#counts, this.#tray)} ${this.#links.render(size)} ${this.#tray.render()}
      </div>
    </div>`;
  }

  #sizes(countSize: CountSize): TemplateResult | typeof nothing {
    const counts = this.#counts;
    const sizes = allSizes(counts).filter((size) => isLong(counts, size));
    if (sizes.length === 0) return nothing;
    const row = (size: number): TemplateResult => {
      const published = takesAtLeast(counts, totalPlan(size), A_WEEK) && publishedTotal(size);
      return html`<tr>
        <th scope="row">n = ${formatNumber(size)}</th>
        <td class="offer">
          ${published ? html`<p>published: ${wrappingNumber(published)}</p>` : nothing}
          ${offer(counts, size, countSize)}
        </td>
      </tr>`;
    };
    return html`<section class="stack">
      <h3>A minute or more</h3>
      <p class="muted small">
        The times are estimates for this device’s processor. You can pause a count, or close the
        page, and resume it another day: in Safari, within a week.
      </p>
      <table class="sizes">
        ${sizes.map(row)}
      </table>
    </section>`;
  }

  #settings(size: number): TemplateResult {
    const counts = this.#counts;
    const setWorkers = (text: string): void => {
      const reading = text.trim()
        ? readWholeNumber(text, 'The number of workers', 1, MAX_WORKERS)
        : undefined;
      this.#workersError = reading?.error;
      if (!reading?.error) counts.configure({ workers: reading?.value });
      counts.redraw();
    };
    const setEngine = (engine: string): void =>
      counts.configure({ engine: engine as EngineChoice });
    const usual = defaultWorkers(counts.kernel, counts.wholeSpec(size).plan);
    return html`<section class="stack">
      <h3>What counts</h3>
      <div class="row fields">
        ${numberField('Workers', usual, this.#workersError !== undefined, setWorkers)}
        ${choiceField('Count on', counts.settings.engine, ENGINES, setEngine)}
      </div>
      ${errorNotice(this.#workersError)}
    </section>`;
  }
}
