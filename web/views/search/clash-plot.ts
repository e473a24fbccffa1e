// Draws the clashes of a repair, step by step, as far as the step on show.

import { html, nothing, svg, type TemplateResult } from 'lit';

import { formatNumber } from '../../state/numbers.ts';
import { QUEEN_PATH } from '../../ui/board-drawing.ts';
import type { ClashHistory, SearchState } from '../../worker/search/search.ts';
import { UNITS_PER_EM } from './tree-layout.ts';
import { WORDS } from './words.ts';

export const PLOT_HEIGHT = 230;
/** A longer run is plotted so many steps at a time. */
export const PLOTTED_STEPS = 4000;

const [LEFT, RIGHT, TOP, BOTTOM] = [26, 14, 10, PLOT_HEIGHT - 22];

export interface PlotScene {
  readonly width: number;
  readonly state: SearchState | undefined;
  readonly history: ClashHistory | undefined;
  readonly onPick: (step: number) => void;
}

/** Round numbers in a range, no more than about `most`. */
function ticks(from: number, to: number, most: number): number[] {
  const spacings = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
  const spacing = spacings.find((one) => one * most >= to - from) ?? 2000;
  const first = Math.ceil(from / spacing);
  const length = Math.floor(to / spacing) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * spacing);
}

function plot({ width, onPick }: PlotScene, state: SearchState, history: ClashHistory): unknown {
  const { firstStep, lastStep, clashes } = history;
  const highest = Math.max(1, ...clashes);
  const pitch = (width - LEFT - RIGHT) / Math.max(1, lastStep - firstStep);
  const x = (step: number): number => LEFT + (step - firstStep) * pitch;
  const y = (count: number): number => BOTTOM - (count / highest) * (BOTTOM - TOP);
  const yAt = (step: number): number => y(clashes[step - firstStep] ?? 0);

  // The line breaks where a new board begins.
  const stuck = new Set(history.stuck);
  const line = clashes.slice(0, state.step - firstStep + 1).map((count, index) => {
    const begins = index === 0 || stuck.has(firstStep + index - 1);
    return `${begins ? 'M' : 'L'}${x(firstStep + index).toFixed(1)} ${y(count).toFixed(1)}`;
  });
  const pick = (event: MouseEvent): void => {
    const box = (event.target as Element).getBoundingClientRect();
    onPick(firstStep + Math.round(((event.clientX - box.left) / box.width) * (clashes.length - 1)));
  };
  const level = (count: number): TemplateResult =>
    svg`<g class="level">
      <path d="M${LEFT} ${y(count)}H${width - RIGHT}" />
      <text x=${LEFT / 2 - 2} y=${y(count)} dy=".35em">${count}</text>
    </g>`;
  const stepLabel = (step: number): TemplateResult =>
    svg`<text x=${x(step)} y=${PLOT_HEIGHT - 4}>${formatNumber(step)}</text>`;
  const ring = (step: number): TemplateResult =>
    svg`<circle class="stuck" cx=${x(step)} cy=${yAt(step)} r="3.5" />`;
  const crown = svg`<path class="crown" d=${QUEEN_PATH}
    transform="translate(${x(state.step) - 11} ${BOTTOM - 25}) scale(.22)" />`;

  return svg`${ticks(0, highest, 6).map(level)}
    <g class="level">${ticks(firstStep, lastStep, width / (lastStep < 1e4 ? 60 : 100)).map(stepLabel)}</g>
    <path class="clashes" d=${line.join('')} />
    ${history.stuck.filter((step) => step <= state.step).map(ring)}
    <circle class="root" cx=${x(state.step)} cy=${yAt(state.step)} r="4" />
    ${state.kind === 'solution' ? crown : nothing}
    <rect class="steps" x=${LEFT} width=${Math.max(0, width - LEFT - RIGHT)} height=${BOTTOM}
      @click=${pick} />`;
}

function describe({ state }: PlotScene): string {
  return state
    ? WORDS.plotWith(state.clashes.length, state.moves, state.restarts)
    : WORDS.emptyPlot;
}

export function clashPlot(scene: PlotScene): TemplateResult {
  const { width, state, history } = scene;
  return html`<svg
    class="chart clash-plot"
    width="100%"
    height="${PLOT_HEIGHT / UNITS_PER_EM}em"
    viewBox="0 0 ${width} ${PLOT_HEIGHT}"
    role="img"
    aria-label=${describe(scene)}
  >
    ${state && history ? plot(scene, state, history) : nothing}
  </svg>`;
}
