// The switch between two readings of a text.
import type { TemplateResult } from 'lit';

import type { Question } from '../../build/wasm/play.cjs';
import { choiceView } from '../ui/controls.ts';
import type { ReadOptions } from '../worker/play/positions.ts';

const SWITCHES = {
  origin: ['Where counting starts', 'Counted from 0', 'Counted from 1'],
  mark: ['What the mark means', 'Blocked squares', 'Queens'],
  order: ['The order of the numbers', 'Row by row', 'Column by column'],
  doubtful: ['What such a line is', 'Text', 'A board'],
} as const;

export type Choose = (change: ReadOptions) => void;

/** While there is a doubt, neither answer is pressed. */
export function switchView({ topic, answer, doubt }: Question, choose: Choose): TemplateResult {
  const [label, ...names] = SWITCHES[topic];
  const choices = names.map((name, index) => [index, name] as const);
  return choiceView(label, choices, doubt ? -1 : answer, (chosen) => choose({ [topic]: chosen }));
}
