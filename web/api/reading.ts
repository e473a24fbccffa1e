// How the script API reads a position: checks the options, and refuses a text that is in doubt.
import type { Position, Reading } from '../../build/wasm/play.cjs';
import { ask, isTooLarge, type SolverOptions } from '../clients/solver.ts';
import { checkWhole, MAX_LARGE_SIZE, MAX_SIZE } from '../runtime/limits.ts';
import { loadPlay } from '../runtime/modules.ts';
import type { ReadOptions } from '../worker/play/positions.ts';

export interface PositionOptions extends SolverOptions {
  /** The board's size, from 1 to 32, or to a million for `check` and an empty `solve`. Needed where the text does not show it. */
  readonly n?: number | undefined;
  /** Where the text's counting starts. */
  readonly origin?: 0 | 1 | undefined;
  /** What x or * is in a grid. */
  readonly mark?: 'blocked' | 'queen' | undefined;
  /** What a list goes through, or a pair names first. `rows` by default. */
  readonly order?: 'rows' | 'columns' | undefined;
  /** What a line is that could be either. */
  readonly doubtful?: 'text' | 'board' | undefined;
}

/** The options that decide how a text is read. */
export const SWITCHES = ['origin', 'mark', 'order', 'doubtful'] as const;
export const POSITION_OPTIONS = ['n', ...SWITCHES, 'signal', 'onProgress'] as const;

const ANSWERS = {
  origin: [0, 1],
  mark: ['blocked', 'queen'],
  order: ['rows', 'columns'],
  doubtful: ['text', 'board'],
} as const;

function choicesOf(topic: keyof typeof ANSWERS): string {
  return ANSWERS[topic].map((answer) => JSON.stringify(answer)).join(' or ');
}

/** A function that has the size as an argument may be given it as `n` too, as its neighbours are. */
export function checkSameSize(size: number, { n = size }: Pick<PositionOptions, 'n'>): void {
  if (n !== size) throw new RangeError(`The option “n” is ${n}, but the size is ${size}.`);
}

export async function readOptions(text: unknown, options: PositionOptions): Promise<ReadOptions> {
  if (typeof text !== 'string') throw new TypeError('A position must be given as text.');
  if (options.n !== undefined) checkWhole(options.n, 'The size', 1, MAX_LARGE_SIZE);
  const answer = (topic: keyof typeof ANSWERS): number | undefined => {
    if (options[topic] === undefined) return undefined;
    const index = ANSWERS[topic].findIndex((known) => known === options[topic]);
    if (index < 0) throw new RangeError(`The option “${topic}” must be ${choicesOf(topic)}.`);
    return index;
  };
  const settings = {
    size: options.n,
    origin: answer('origin'),
    mark: answer('mark'),
    order: answer('order'),
    doubtful: answer('doubtful'),
  };
  const rules = await loadPlay();
  if (isTooLarge(text, rules)) throw new SyntaxError(rules.textTooLarge()?.english);
  return settings;
}

export function beyondDoubt<T extends Pick<Reading, 'error' | 'questions'>>(reading: T): T {
  if (reading.error) throw new SyntaxError(reading.error.english);
  const open = reading.questions.find(({ doubt }) => doubt);
  if (!open) return reading;
  throw new SyntaxError(
    `${open.doubt?.english} Set the option “${open.topic}” to ${choicesOf(open.topic)}.`,
  );
}

export async function positionIn(text: string, options: PositionOptions): Promise<Position> {
  if (options.n !== undefined) checkWhole(options.n, 'The size of a position', 1, MAX_SIZE);
  const settings = await readOptions(text, options);
  return beyondDoubt(await ask(options, (solver) => solver.readPosition(text, settings))).position;
}
