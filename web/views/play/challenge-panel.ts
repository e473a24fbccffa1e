// Challenges: take a fresh one, or set one by fixing queens and blocking squares.
import { html, nothing, type TemplateResult } from 'lit';

import type { Position } from '../../../build/wasm/play.cjs';
import { ask, randomSeed } from '../../clients/solver.ts';
import { formatQuantity } from '../../state/numbers.ts';
import { emptyBoard, isEmpty } from '../../state/position.ts';
import { squareName, type Board, type Square } from '../../ui/board-model.ts';
import { choiceView, iconButton } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { holds, toggled, without } from './game.ts';
import { boardOf, button, historyButtons, statusView } from './panel.ts';
import type { Panel } from './panel.ts';
import type PlayView from './view.ts';
import { clashSentence } from './words.ts';

const NAUCK = 'n=8 b4 d5';

type Tool = 'queens' | 'blocked';

const TOOLS = [
  ['queens', 'Fix queens'],
  ['blocked', 'Block squares'],
] as const;

/** By the number of solutions found, looking no further than two. */
const VERDICTS = [
  ['No solution', 'Free a square, or take a queen off.'],
  ['Exactly one solution', 'A fair challenge. Its link and its embed keep the answer hidden.'],
  ['More than one solution', 'Fix queens or block squares until just one is left.'],
] as const;

function playChallenge(view: PlayView, challenge: Position, introduction: string): void {
  view.apply({ challenge, moves: [] });
  view.open('play', introduction);
}

export function freshChallengeButton(view: PlayView): TemplateResult {
  const { size } = view.game.challenge;
  const make = (): void => {
    view.task.run('Making a challenge', async (options) => {
      const made = await ask(options, (solver) => solver.freshChallenge(size, randomSeed()));
      playChallenge(view, made, 'A new challenge, with exactly one answer.');
    });
  };
  const disabled = size < view.rules.minChallengeSize();
  return button(html`${icon('shuffle')} New challenge`, make, { kind: 'primary grow', disabled });
}

export class ChallengePanel implements Panel {
  readonly #view: PlayView;
  #tool: Tool = 'queens';
  #verdict: readonly [headline: string, detail: string] = ['', ''];
  #said = '';

  constructor(view: PlayView) {
    this.#view = view;
  }

  refresh(said = ''): void {
    const { game, rules, task } = this.#view;
    const { challenge } = game;
    const { clashes } = rules.review(challenge);
    this.#said = said;
    if (clashes.length > 0) {
      this.#verdict = ['No solution', clashSentence(clashes, this.#view.labelled())];
      return;
    }
    this.#verdict = ['Looking for solutions…', ''];
    task.run('Looking for solutions', async (options) => {
      const found = await ask(options, (solver, report) =>
        solver.someSolutions(challenge, 2, report),
      );
      this.#verdict = VERDICTS[found.length] ?? this.#verdict;
    });
  }

  say(message: string): void {
    this.#verdict = ['No verdict', message];
  }

  activate(square: Square): void {
    const { challenge, moves } = this.#view.game;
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
    this.#view.apply(
      {
        challenge: { ...cleared, [tool]: toggled(challenge[tool], square) },
        moves: without(moves, square),
      },
      `${name} is ${now}.`,
    );
  }

  board(): Board {
    const { challenge } = this.#view.game;
    return boardOf(challenge, this.#view.rules.review(challenge), challenge.queens.length);
  }

  render(): TemplateResult {
    const view = this.#view;
    const { challenge, moves, position } = view.game;
    const chooseTool = (tool: Tool): void => {
      this.#tool = tool;
      view.requestUpdate();
    };
    const set = (next: Position, said: string) => (): void =>
      view.apply({ challenge: next, moves: [] }, said);
    const played = `Start from the ${formatQuantity(moves.length, 'queen')} you placed`;
    return html`<div class="row" part="controls">
        ${freshChallengeButton(view)} ${button('Nauck’s, 1850', this.#nauck, { kind: 'grow' })}
      </div>
      <p class="rule">Or set your own</p>
      ${choiceView('What a square becomes', TOOLS, this.#tool, chooseTool)}
      ${statusView(...this.#verdict, this.#said)} ${view.workingView()}
      <div class="row" part="controls">
        ${button('Play it', view.open.bind(view, 'play', undefined), { kind: 'grow' })}
        ${historyButtons(view)}
        ${iconButton('reset', 'Clear the board', set(emptyBoard(challenge.size), 'Cleared.'), isEmpty(challenge))}
      </div>
      ${moves.length > 0 ? html`<p>${button(played, set(position, 'Fixed.'), { kind: 'link' })}</p>` : nothing}`;
  }

  readonly #nauck = (): void => {
    const { position } = this.#view.rules.readPosition(NAUCK, {});
    playChallenge(
      this.#view,
      position,
      'Franz Nauck’s puzzle of 1850: add six queens to b4 and d5.',
    );
  };
}
