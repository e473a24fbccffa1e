// Where a count stands, and the buttons that start, pause, resume and stop it.

import { html, nothing, type TemplateResult } from 'lit';

import type { CountSpec, SavedCount } from '../../clients/count/saved-counts.ts';
import { errorNotice } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { formatEstimate, formatTime } from '../../ui/times.ts';
import type { CountController, CountSession } from './controller.ts';
import { A_MINUTE, onGpuAlone, secondsAnew, secondsLeft, takesAtLeast } from './estimates.ts';
import { capitalize, describeExecutors, formatShare } from './words.ts';

const GPU_UNTIMED = 'How long the graphics card takes is known only once it has started.';

const STORAGE_WARNING = html`<p class="muted small">
  Safari clears saved work after a week without a visit, and on quitting if this is a frame in
  another site. To be safe, pause and save a file under “Long counts”.
</p>`;

function runningStatus({ progress }: CountSession): string {
  if (!progress) return 'Starting…';
  const { fraction, remainingMs, elapsedMs } = progress;
  const left = remainingMs === undefined ? '' : `, ${formatEstimate(remainingMs / 1000)} left`;
  return `${formatShare(fraction)} in ${formatTime(elapsedMs)}${left}.`;
}

function idleStatus(
  counts: CountController,
  spec: CountSpec,
  paused: SavedCount | undefined,
): string {
  if (counts.otherTabs.running.includes(spec.key)) {
    return `At ${formatShare(paused?.fraction ?? 0)}, running in another tab or widget.`;
  }
  const seconds = secondsLeft(counts, spec);
  const estimate = seconds === undefined ? '' : `${formatEstimate(seconds)} on this device.`;
  if (!paused) {
    return onGpuAlone(counts, spec) ? GPU_UNTIMED : capitalize(estimate);
  }
  const standing = counts.answered(spec)
    ? ' of counting it again.'
    : ': partial, with no total yet.';
  return `Paused at ${formatShare(paused.fraction)}${standing}${estimate && ` The rest takes ${estimate}`}`;
}

function quickerAnew(counts: CountController, spec: CountSpec): TemplateResult | typeof nothing {
  const seconds = secondsAnew(counts, spec);
  if (seconds === undefined) return nothing;
  return html`<p class="muted small">
    This count goes on by the slower method that began it. Discard it, and a new one takes
    ${formatEstimate(seconds)}.
  </p>`;
}

/** Deleting hours of work takes a second click, which a double click does not give. */
export function discardButton(
  counts: CountController,
  saved: Pick<SavedCount, 'key'>,
  label: string,
): TemplateResult {
  const sure = counts.discarding === saved.key;
  const ask = (key: string | undefined): void => {
    counts.discarding = key;
    counts.redraw();
  };
  return html`<button
    class="quiet"
    part="button"
    @blur=${() => {
      if (sure) ask(undefined);
    }}
    @click=${({ detail }: MouseEvent) => {
      if (detail > 1) return;
      if (sure) counts.discard(saved.key);
      ask(sure ? undefined : saved.key);
    }}
  >
    ${sure ? `${label} for good?` : label}
  </button>`;
}

/** One button is Count, Pause and Resume in turn, so that it keeps the keyboard's focus. */
export function countControls(
  counts: CountController,
  spec: CountSpec,
  startLabel: string,
  look = 'primary',
): TemplateResult {
  const session = counts.running(spec);
  const paused = counts.unfinished(spec);
  const report = counts.reports.get(spec.key);
  const begun = session !== undefined || paused !== undefined;
  const done = !begun && counts.answered(spec) !== undefined;
  const fraction = session?.progress?.fraction ?? paused?.fraction ?? 0;
  const takers = report && describeExecutors(report);
  const toggle = (): void => {
    if (session) counts.pause();
    else counts.start(spec);
  };
  const stop = (): void => counts.stop(spec);
  const idleLabel = paused ? 'Resume' : done ? 'Count again' : startLabel;
  return html`<div class="job stack" data-count=${spec.key}>
    ${
      done
        ? nothing
        : html`<p class="job-status figures" part="status">
            ${session ? runningStatus(session) : idleStatus(counts, spec, paused)}
          </p>`
    }
    ${
      begun
        ? html`<progress
            aria-label="Progress of ${spec.description}"
            .value=${fraction}
          ></progress>`
        : nothing
    }
    <div class="row" part="controls">
      <button
        class=${`start ${done ? '' : begun ? 'primary' : look}`}
        part="button"
        @click=${toggle}
      >
        ${icon(session ? 'pause' : done ? 'reset' : 'play')} ${session ? 'Pause' : idleLabel}
      </button>
      ${session ? html`<button part="button" @click=${stop}>${icon('stop')} Stop</button>` : nothing}
      ${paused && !session ? discardButton(counts, paused, 'Discard') : nothing}
      ${
        takers && (session || done)
          ? html`<span class="takers muted small figures">${takers}</span>`
          : nothing
      }
    </div>
    ${paused && !session ? quickerAnew(counts, spec) : nothing}
    ${report?.notices.map((notice) => html`<p class="notice small" role="status">${notice}</p>`)}
    ${errorNotice(counts.problems.get(spec.key)?.message)}
    ${begun && takesAtLeast(counts, spec.plan, A_MINUTE) ? STORAGE_WARNING : nothing}
  </div>`;
}
