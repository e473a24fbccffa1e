// The element's size and position, as a board.
import { html, nothing } from 'lit';

import type { Position, Reading } from '../../build/wasm/play.cjs';
import type { Play } from '../runtime/modules.ts';
import { emptyBoard, isEmpty } from '../state/position.ts';
import { sizesOf, type State } from '../state/state.ts';
import { errorNotice } from '../ui/controls.ts';
import type { ReadOptions } from '../worker/play/positions.ts';
import { switchView } from './reading-switch.ts';

type Stated = Pick<State, 'n' | 'position'>;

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

export class StatedPosition {
  /** With the size that the text turned out to have. */
  readonly stated: Stated;
  challenge: Position;
  readonly #rules: Play;
  #reading?: Reading;
  /** What is unclear about the text. It outlives the reader's choice, and so does its switch. */
  readonly #doubt;

  constructor(rules: Play, { n, position }: Stated) {
    this.#rules = rules;
    this.#reading = position ? readAtBestSize(rules, { n, position }) : undefined;
    this.#doubt = this.#reading?.questions.find(({ doubt }) => doubt);
    this.challenge = this.#reading?.error === '' ? this.#reading.position : emptyBoard(n);
    this.stated = { n: this.challenge.size, position };
  }

  /** The empty board needs no text, at the sizes that the tab takes without one. */
  static of(rules: Play, challenge: Position, state: State): StatedPosition {
    const n = challenge.size;
    const [min, max] = sizesOf({ ...state, position: '' });
    const plain = isEmpty(challenge) && n >= min && n <= max;
    const made = new StatedPosition(rules, { n, position: plain ? '' : rules.writeFen(challenge) });
    made.challenge = challenge;
    return made;
  }

  matches({ n, position }: Stated): boolean {
    return n === this.stated.n && position === this.stated.position;
  }

  /** What is wrong or unclear about the text. `reread` hears when the challenge has changed. */
  render(reread: () => void): unknown {
    const { error, questions } = this.#reading ?? {};
    if (error) return errorNotice(`The option “position” cannot be read. ${error}`);
    const question = questions?.find(({ topic }) => topic === this.#doubt?.topic);
    if (!question) return nothing;
    const choose = (options: ReadOptions): void => {
      const { n, position } = this.stated;
      this.#reading = this.#rules.readPosition(position, { ...options, size: n });
      this.challenge = this.#reading.error ? emptyBoard(n) : this.#reading.position;
      reread();
    };
    return html`<div class="notice stack" part="notice">
      <p>This position can be read two ways. ${this.#doubt?.doubt}</p>
      ${switchView(question, choose)}
    </div>`;
  }
}
