// Links that share one count among several computers, a part for each.

import { html, nothing, type TemplateResult } from 'lit';

import { shardText } from '../../clients/count/saved-counts.ts';
import { totalPlan } from '../../runtime/ledger.ts';
import { copyButton } from '../../share/copy.ts';
import { siteLink } from '../../share/link.ts';
import { formatQuantity, readWholeNumber, type Parsed } from '../../state/numbers.ts';
import { errorNotice } from '../../ui/controls.ts';
import { formatEstimate } from '../../ui/times.ts';
import type { View } from '../view.ts';
import type { CountController } from './controller.ts';
import { processorSeconds } from './estimates.ts';
import { numberField } from './fields.ts';

/** More links than this are a job for a script. An address may still name up to 16,384 parts. */
const MAX_LINKS = 500;
const USUAL_LINKS = 12;

export class PartLinks {
  readonly #counts: CountController;
  readonly #view: View;
  #parts: Parsed<number> = { value: USUAL_LINKS };

  constructor(counts: CountController, view: View) {
    this.#counts = counts;
    this.#view = view;
  }

  render(size: number): TemplateResult {
    const { value, error } = this.#parts;
    const setParts = (text: string): void => {
      this.#parts = readWholeNumber(
        text.trim() || String(USUAL_LINKS),
        'The number of parts',
        2,
        MAX_LINKS,
      );
      this.#counts.redraw();
    };
    return html`<section class="stack">
      <h3>Share the count for n = ${size}</h3>
      <div>${numberField('Parts', USUAL_LINKS, error !== undefined, setParts)}</div>
      ${errorNotice(error)} ${value ? this.#links(size, value) : nothing}
    </section>`;
  }

  #links(size: number, parts: number): TemplateResult {
    const plan = this.#counts.newPlanName();
    const links = Array.from({ length: parts }, (_, index) =>
      siteLink(this.#view.host.site(), {
        tab: 'count',
        n: size,
        shard: shardText({ part: index + 1, parts }),
        plan,
      }),
    );
    if (!links[0]) {
      return html`<p class="muted small">
        This page has no site to link to. Give each computer a copy with its own part:
        <code>shard="1/${parts}"</code>, <code>shard="2/${parts}"</code> and so on, each with
        <code>plan="${plan}"</code>.
      </p>`;
    }
    const first = this.#counts.spec(totalPlan(size, plan), shardText({ part: 1, parts }));
    const seconds = processorSeconds(this.#counts, first.plan);
    return html`<p class="muted small">
        Give each computer one link, then merge the files that they save.
        ${seconds === undefined ? '' : `A part takes ${formatEstimate(seconds * first.share)} on a processor like this one.`}
        ${parts > first.blocks ? `This count has work for only ${formatQuantity(first.blocks, 'part')}, so the rest are empty.` : ''}
      </p>
      <textarea
        readonly
        rows="3"
        wrap="off"
        aria-label="A link for each part"
        .value=${links.join('\n')}
      ></textarea>
      <div>${copyButton('Copy the links', () => links.join('\n'))}</div>`;
  }
}
