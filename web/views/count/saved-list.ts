// The counts that this browser keeps, finished or not.

import { html, nothing, type TemplateResult } from 'lit';

import type { DamagedCount, SavedCount } from '../../clients/count/saved-counts.ts';
import { formatNumber } from '../../state/numbers.ts';
import { errorNotice } from '../../ui/controls.ts';
import { formatTime } from '../../ui/times.ts';
import type { CountController } from './controller.ts';
import { discardButton } from './count-controls.ts';
import type { MergeTray } from './merge-tray.ts';
import { saveFileButton } from './save-file.ts';
import { capitalize, formatShare } from './words.ts';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function standing(
  counts: CountController,
  { key, spec, total, finished, fraction }: SavedCount,
): TemplateResult {
  if (total !== undefined) return html`<b>${formatNumber(total)}</b> solutions`;
  const live = key === spec.key ? counts.running(spec)?.progress?.fraction : undefined;
  const elsewhere = counts.otherTabs.running.includes(key)
    ? ', running in another tab or widget'
    : '';
  return html`${finished ? 'finished' : `${formatShare(live ?? fraction)} counted`}
  (partial)${elsewhere}`;
}

function savedItem(counts: CountController, tray: MergeTray, saved: SavedCount): TemplateResult {
  const { spec, file } = saved;
  const running = !saved.finished && counts.running(spec) !== undefined;
  const toggle = (): void => {
    if (running) counts.pause();
    else counts.start(spec);
  };
  const merge = (): void =>
    tray.add([{ name: `${capitalize(spec.description)}, saved here`, bytes: file }]);
  return html`<li>
    <p>
      ${capitalize(spec.description)}: ${standing(counts, saved)}
      <span class="muted small when">
        ${saved.imported ? 'With work from files' : formatTime(saved.elapsedMs)},
        ${WHEN.format(saved.savedAt)}${spec.plan.kind === 'total' ? `, plan ${spec.plan.name}` : ''}
      </span>
    </p>
    <div class="row small" role="group" aria-label=${capitalize(spec.description)}>
      ${saved.finished ? nothing : html`<button class="quiet" @click=${toggle}>${running ? 'Pause' : 'Resume'}</button>`}
      ${running ? nothing : saveFileButton(spec, file, 'Save file', 'quiet')}
      ${saved.total === undefined && !running ? html`<button class="quiet" @click=${merge}>Add to the merge</button>` : nothing}
      ${discardButton(counts, saved, 'Delete')}
    </div>
    ${errorNotice(counts.problems.get(saved.key)?.message)}
  </li>`;
}

function damagedItem(counts: CountController, saved: DamagedCount): TemplateResult {
  return html`<li>
    <p>The saved count “${saved.key}” cannot be read. ${saved.damage}</p>
    <div class="row small">${discardButton(counts, saved, 'Delete')}</div>
  </li>`;
}

export function savedList(counts: CountController, tray: MergeTray): TemplateResult {
  // By size, since an order by time would move a count away from under the pointer as it is saved.
  const all = [...counts.saved].sort(
    (a, b) => b.spec.plan.size - a.spec.plan.size || a.key.localeCompare(b.key),
  );
  return html`<section class="stack">
    <h3>Saved in this browser</h3>
    ${
      all.length + counts.damaged.length === 0
        ? html`<p class="muted small">
            Nothing yet. A count saves itself every few seconds, and is listed here once it is
            paused or finished.
          </p>`
        : html`<ul class="saved">
            ${all.map((saved) => savedItem(counts, tray, saved))}
            ${counts.damaged.map((saved) => damagedItem(counts, saved))}
          </ul>`
    }
  </section>`;
}
