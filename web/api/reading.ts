// How the script API reads a position: checks the options, and refuses a text that is in doubt.
import type { Reading } from '../../build/wasm/play.cjs';
import type { SolverOptions } from '../clients/solver.ts';
import { checkWhole, MAX_SIZE } from '../runtime/limits.ts';
import type { ReadOptions } from '../worker/play/positions.ts';

export interface PositionOptions extends SolverOptions {
  /** The board's size, from 1 to 32. Needed where the text does not show it. */
  readonly n?: number | undefined;
  /** Where the text's counting starts. */
  readonly origin?: 0 | 1 | undefined;
  /** What x or * is in a grid. */
  readonly mark?: 'blocked' | 'queen' | undefined;
  /** What a list goes through, or a pair names first. `rows` by default. */
  readonly order?: 'rows' | 'columns' | undefined;
}

const ANSWERS = { origin: [0, 1], mark: ['blocked', 'queen'], order: ['rows', 'columns'] } as const;

function choicesOf(topic: keyof typeof ANSWERS): string {
  return ANSWERS[topic].map((answer) => JSON.stringify(answer)).join(' or ');
}

export function readOptions(text: unknown, options: PositionOptions): ReadOptions {
  if (typeof text !== 'string') throw new TypeError('A position must be given as text.');
  if (options.n !== undefined) checkWhole(options.n, 'The size', 1, MAX_SIZE);
  const answer = (topic: keyof typeof ANSWERS): number | undefined => {
    if (options[topic] === undefined) return undefined;
    const index = ANSWERS[topic].findIndex((known) => known === options[topic]);
    if (index < 0) throw new RangeError(`The option “${topic}” must be ${choicesOf(topic)}.`);
    return index;
  };
  return {
    size: options.n,
    origin: answer('origin'),
    mark: answer('mark'),
    order: answer('order'),
  };
}

export function beyondDoubt(reading: Reading): Reading {
  if (reading.error) throw new SyntaxError(reading.error);
  const open = reading.questions.find(({ doubt }) => doubt);
  if (!open) return reading;
  throw new SyntaxError(
    `${open.doubt} Set the option “${open.topic}” to ${choicesOf(open.topic)}.`,
  );
}
