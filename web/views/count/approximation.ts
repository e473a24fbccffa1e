// About how many? An estimate by sampling, for a size that is too long to count.

import { html, nothing, type TemplateResult } from 'lit';

import { sampleCount } from '../../clients/large.ts';
import { randomSeed } from '../../clients/solver.ts';
import { formatNumber } from '../../state/numbers.ts';
import { failureNotice } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { Task } from '../../ui/task.ts';
import type { Sampling } from '../../worker/search/large.ts';
import type { View } from '../view.ts';

/** One press samples for about so many seconds, unless it is stopped. */
const SECONDS = 10;

/** "2.60 × 10¹⁸, give or take 0.4%": as many digits as the error leaves any meaning in. */
export function roundedEstimate({ value, error }: Pick<Sampling, 'value' | 'error'>): {
  digits: string;
  exponent: number;
  percent: string;
} {
  const decimals = Math.floor(Math.log10(value)) - Math.floor(Math.log10(error));
  const [digits = '', exponent] = value
    .toExponential(Math.min(Math.max(decimals, 0), 5))
    .split('e');
  const percent = `${Number(((100 * error) / value).toPrecision(2))}%`;
  return { digits, exponent: Number(exponent), percent };
}

export class ApproximationPanel {
  readonly #view: View;
  readonly #task: Task<number>;
  readonly #seed = randomSeed();
  readonly #found = new Map<number, Sampling>();

  constructor(view: View) {
    this.#view = view;
    this.#task = new Task(view);
  }

  /** Sampling stops when its size is no longer on show. */
  update(): void {
    if (this.#task.goal !== this.#view.state.n || !this.#view.active) this.#task.cancel();
  }

  /** `leads` is whether the size has no count to offer. */
  render(leads: boolean): TemplateResult {
    const { n } = this.#view.state;
    const found = this.#found.get(n);
    const running = this.#task.goal === n;
    const toggle = (): void => (running ? this.#task.cancel() : this.#sample(n));
    const label = found ? 'Sharpen the estimate' : 'Estimate by sampling';
    return html`<div class="approximation stack">
      <div role="status" aria-busy=${running}>${found?.value ? this.#figure(found) : nothing}</div>
      <div class="row" part="controls">
        <button class=${leads && !found ? 'primary' : ''} part="button" @click=${toggle}>
          ${icon(running ? 'stop' : 'shuffle')} ${running ? 'Stop sampling' : label}
        </button>
      </div>
      ${failureNotice(this.#task.error, this.#task.retry)}
    </div>`;
  }

  #figure(found: Sampling): TemplateResult {
    const { digits, exponent, percent } = roundedEstimate(found);
    return html`<p class="about figures">
        About
        <b role="math" aria-label="${digits} times 10 to the power ${exponent}"
          >${digits}&nbsp;×&nbsp;10<sup>${exponent}</sup></b
        >, give or take ${percent}
      </p>
      <p class="muted small figures">
        An estimate from ${formatNumber(found.samples)} random samples, not a count. Two times in
        three, the true number is that close.
      </p>`;
  }

  #sample(n: number): void {
    this.#task.run(n, async ({ signal }) => {
      const until = performance.now() + 1000 * SECONDS;
      const options = { seed: this.#seed, samples: 1e9, from: this.#found.get(n), signal };
      for await (const sampling of sampleCount(n, options)) {
        this.#found.set(n, sampling);
        this.#view.requestUpdate();
        if (performance.now() > until) return;
      }
    });
  }
}
