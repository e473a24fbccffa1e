// The element's size and position, read as a board.
import type { Position, Question, Reading } from '../../build/wasm/play.cjs';
import type { Message } from '../runtime/message.ts';
import type { Play } from '../runtime/modules.ts';
import { emptyBoard } from '../state/position.ts';
import type { State } from '../state/state.ts';
import type { ReadOptions } from '../worker/play/positions.ts';

export type Stated = Pick<State, 'n' | 'position'>;

export interface StatedPosition {
  /** Its size is the one that the text turned out to have. It is empty if there is an error. */
  readonly board: Position;
  readonly error?: Message | undefined;
  /** What is unclear about the text. It outlives the reader's choice, and so does its switch. */
  readonly unclear?: { readonly doubt: Message; readonly question: Question } | undefined;
}

function isClear({ error, questions }: Reading): boolean {
  return !error && questions.every(({ doubt }) => !doubt);
}

/** At the element's size, unless the text reads better at a size of its own. */
function readAtBestSize(rules: Play, { n, position }: Stated): Reading {
  const sized = rules.readPosition(position, { size: n });
  if (isClear(sized)) return sized;
  const free = rules.readPosition(position, { fallbackSize: n });
  return isClear(free) || sized.error ? free : sized;
}

/** `choice` is the reader's answer to what is unclear. */
export function readStated(rules: Play, stated: Stated, choice?: ReadOptions): StatedPosition {
  if (!stated.position) return { board: emptyBoard(stated.n) };
  const first = readAtBestSize(rules, stated);
  const { doubt, topic } = first.questions.find((it) => it.doubt) ?? {};
  const { error, position, questions } = choice
    ? rules.readPosition(stated.position, { ...choice, size: stated.n })
    : first;
  if (error) return { board: emptyBoard(stated.n), error };
  const question = questions.find((it) => it.topic === topic);
  return { board: position, unclear: doubt && question && { doubt, question } };
}
