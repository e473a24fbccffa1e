// The editor: set a challenge by fixing queens and blocking squares.
import { html, nothing, type TemplateResult } from 'lit';

import type { Position } from '../../../build/wasm/play.cjs';
import { ask } from '../../clients/solver.ts';
import { formatQuantity } from '../../state/numbers.ts';
import { emptyBoard, isEmpty } from '../../state/position.ts';
import { squareName, type Board, type Square } from '../../ui/board-model.ts';
import { choiceView, iconButton } from '../../ui/controls.ts';
import { History, type Way } from './history.ts';
import { boardOf, button, historyButtons, statusView, type Panel } from './panel.ts';
import { holds, toggled, without } from './squares.ts';
import type PlayView from './view.ts';
import { clashSentence, LEVEL_LABELS } from './words.ts';

type Tool = 'queens' | 'blocked';
type Verdict = readonly [headline: string, detail: string];

const TOOLS = [
  ['queens', 'Fix queens'],
  ['blocked', 'Block squares'],
] as const;

const NONE: Verdict = ['No solution', 'Free a square, or take a queen off.'];
const MANY: Verdict = [
  'More than one solution',
  'Fix queens or block squares until just one is left.',
];
const FULL: Verdict = [
  'Nothing left to solve',
  'Every queen is fixed, so its link shows the answer. Take some off.',
];
const GUESSING: Verdict = [
  'Exactly one solution, by guessing',
  'Reasoning alone does not find it. Fix a queen or block more squares.',
];

export class EditorPanel implements Panel {
  readonly #view: PlayView;
  #tool: Tool = 'queens';
  #history = new History([emptyBoard(1)]);
  /** The unsolved board that the player came from, if it had queens of theirs. */
  #played: { readonly position: Position; readonly moves: number } | undefined;
  #verdict: Verdict = ['', ''];
  #said = '';

  constructor(view: PlayView) {
    this.#view = view;
  }

  refresh(said = ''): void {
    const { game, rules, task } = this.#view;
    const { challenge, position, moves } = game;
    if (challenge !== this.#history.now) {
      this.#history = new History([challenge]);
      const usable = moves.length > 0 && !rules.review(position).solved;
      this.#played = usable ? { position, moves: moves.length } : undefined;
    }
    const { clashes, solved } = rules.review(challenge);
    const level = rules.levelOf(challenge);
    this.#said = said;
    if (clashes.length > 0) {
      this.#verdict = ['No solution', clashSentence(clashes, this.#view.labelled())];
    } else if (solved) {
      this.#verdict = FULL;
    } else if (level) {
      const fair = 'It can be reasoned out. Its link and its embed keep the answer hidden.';
      this.#verdict = [`Exactly one solution: ${LEVEL_LABELS[level]}`, fair];
    } else {
      this.#verdict = ['Looking for solutions…', ''];
      task.run(
        'Looking for solutions',
        (options) => ask(options, (solver, report) => solver.someSolutions(challenge, 2, report)),
        ({ length }) => (this.#verdict = length === 0 ? NONE : length === 1 ? GUESSING : MANY),
      );
    }
  }

  say(message: string): void {
    this.#verdict = ['No verdict', message];
  }

  activate(square: Square): void {
    const { challenge } = this.#view.game;
    const tool = this.#tool;
    const cleared = {
      size: challenge.size,
      queens: without(challenge.queens, square),
      blocked: without(challenge.blocked, square),
    };
    const name = squareName(this.#view.labelled(), square);
    const now = holds(challenge[tool], square)
      ? 'free'
      : { queens: 'fixed', blocked: 'blocked' }[tool];
    this.#set({ ...cleared, [tool]: toggled(challenge[tool], square) }, `${name} is ${now}.`);
  }

  travel(way: Way): void {
    if (this.#history.travel(way))
      this.#view.games.edit(this.#history.now, way === 'undo' ? 'Undone.' : 'Redone.');
  }

  board(): Board {
    const { challenge } = this.#view.game;
    return boardOf(challenge, this.#view.rules.review(challenge), challenge.queens.length);
  }

  render(): TemplateResult {
    const view = this.#view;
    const { challenge } = view.game;
    const chooseTool = (tool: Tool): void => {
      this.#tool = tool;
      view.requestUpdate();
    };
    const clear = (): void => this.#set(emptyBoard(challenge.size), 'Cleared.');
    return html`${statusView(...this.#verdict, this.#said)} ${view.workingView()}
      ${choiceView('What a square becomes', TOOLS, this.#tool, chooseTool)}
      <div class="row" part="controls">
        ${button('Play it', () => view.open('play'), { kind: 'primary grow' })}
        ${historyButtons(this.#history, (way) => this.travel(way))}
        ${iconButton('reset', 'Clear the board', clear, isEmpty(challenge))}
      </div>
      ${this.#playedOffer()}`;
  }

  #playedOffer(): unknown {
    const played = this.#played;
    if (!played || this.#history.can('undo')) return nothing;
    const label = `Start from the ${formatQuantity(played.moves, 'queen')} you placed`;
    return html`<p>
      ${button(label, () => this.#set(played.position, 'Fixed.'), { kind: 'link' })}
    </p>`;
  }

  #set(challenge: Position, said: string): void {
    this.#history.push(challenge);
    this.#view.games.edit(challenge, said);
  }
}
