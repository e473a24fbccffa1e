// The key under the board. Each mark is shown by a board of one square, drawn as the board is.

import { html, type TemplateResult } from 'lit';

import type { Board } from '../../ui/board-model.ts';
import { drawingView } from '../../ui/board.ts';
import { WORDS } from './words.ts';

export type MarkName = keyof typeof WORDS.marks;

const HERE = { row: 0, column: 0 };

export const SAMPLES: Record<MarkName, Omit<Board, 'size'>> = {
  thisStep: { marks: [{ ...HERE, shape: 'frame', tone: 'accent' }] },
  ruledOut: { marks: [{ ...HERE, shape: 'cross' }] },
  attacker: { queens: [{ ...HERE, clashing: true }] },
  left: { marks: [{ ...HERE, shape: 'dot' }] },
  nextRow: { marks: [{ ...HERE, shape: 'dot', tone: 'accent' }] },
  struckOut: { shaded: [HERE] },
  tried: { marks: [{ ...HERE, shape: 'ring' }] },
  lifted: { queens: [{ ...HERE, ghost: true }] },
  deadRow: { shaded: [{ ...HERE, tone: 'clash' }] },
  emptiedRow: {
    shaded: [{ ...HERE, tone: 'clash' }],
    marks: [{ ...HERE, shape: 'cross', tone: 'clash' }],
  },
  fixed: { queens: [{ ...HERE, fixed: true }] },
  blocked: { blocked: [HERE] },
  clash: { queens: [{ ...HERE, clashing: true }] },
  track: { shaded: [{ ...HERE, tone: 'accent' }] },
  best: { marks: [{ ...HERE, shape: 'frame', tone: 'accent' }] },
  attackers: { notes: [{ ...HERE, text: '2' }] },
  clashesAfter: { notes: [{ ...HERE, text: '2' }] },
  clashesAdded: { notes: [{ ...HERE, text: '+1' }] },
};

export function keyView(names: readonly MarkName[]): TemplateResult {
  const entry = (name: MarkName): TemplateResult =>
    html`<li>${drawingView({ size: 1, ...SAMPLES[name] }, false)}${WORDS.marks[name]}</li>`;
  return html`<ul class="board-key muted" aria-label=${WORDS.keyTitle}>
    ${names.map(entry)}
  </ul>`;
}
