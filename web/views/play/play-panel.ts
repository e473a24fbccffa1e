// Play: place queens, and ask for help.
import { html, nothing, type TemplateResult } from 'lit';

import type { Position, Review } from '../../../build/wasm/play.cjs';
import { formatQuantity } from '../../state/numbers.ts';
import {
  squareName,
  type Board,
  type Mark,
  type Shade,
  type Square,
} from '../../ui/board-model.ts';
import { isEmpty } from '../../state/position.ts';
import { iconButton } from '../../ui/controls.ts';
import { emit } from '../../ui/events.ts';
import { icon } from '../../ui/icons.ts';
import { freshChallengeButton } from './challenge-panel.ts';
import { holds, toggled } from './game.ts';
import { HintController } from './hint-controller.ts';
import { boardOf, button, historyButtons, statusView, type Panel } from './panel.ts';
import type PlayView from './view.ts';
import { brief, clashSentence } from './words.ts';

declare global {
  interface HTMLElementEventMap {
    /** A move in Try it yourself completed a solution: each row's column, from 1. */
    'queens-solved': CustomEvent<{ readonly columns: number[] }>;
  }
}

const ADDING_HINTS: readonly string[] = ['add', 'onlyInRow', 'onlyInColumn'];

export class PlayPanel implements Panel {
  readonly #view: PlayView;
  readonly #hints: HintController;
  #review: Review = { solved: false, clashes: [], attacked: [] };
  #said = '';
  #shading = false;
  /** The challenge that the reader wants numbers for. On a new one they would spoil the answer. */
  #numbered?: Position;

  constructor(view: PlayView) {
    this.#view = view;
    this.#hints = new HintController(view);
  }

  get #numbering(): boolean {
    return this.#numbered === this.#view.game.challenge;
  }

  refresh(said?: string): void {
    const moved = said !== undefined;
    const { position } = this.#view.game;
    this.#said = said ?? '';
    this.#review = this.#view.rules.review(position);
    this.#hints.advice = {};
    this.#hints.numbering = this.#numbering && this.#review.clashes.length === 0;
    if (this.#review.solved) {
      const byRow = [...position.queens].sort((a, b) => a.row - b.row);
      const columns = byRow.map(({ column }) => column + 1);
      this.#hints.identify(columns, moved);
      if (moved) emit(this.#view, 'queens-solved', { columns });
    } else if (this.#hints.numbering) {
      this.#hints.countSquares();
    }
  }

  say(sentence: string): void {
    this.#hints.say({ sentence });
  }

  activate(square: Square): void {
    const { challenge, moves } = this.#view.game;
    const name = squareName(this.#view.labelled(), square);
    this.#said = '';
    if (holds(challenge.queens, square)) {
      this.#hints.say({
        sentence: `The queen on ${name} is fixed: she is part of the challenge.`,
      });
    } else if (holds(challenge.blocked, square)) {
      this.#hints.say({ sentence: `${name} is blocked: no queen may stand there.` });
    } else {
      const said = holds(moves, square) ? `Queen taken off ${name}.` : `Queen on ${name}.`;
      this.#view.apply({ moves: toggled(moves, square) }, said);
    }
  }

  describe(square: Square): string | undefined {
    if (this.#shading && holds(this.#review.attacked, square)) return 'attacked';
    const count = this.#solutionsThrough(square);
    return count === undefined ? undefined : count === 1n ? 'solution' : 'solutions';
  }

  board(): Board {
    const { position, challenge } = this.#view.game;
    const board = boardOf(position, this.#review, challenge.queens.length);
    const { hint } = this.#hints.advice;
    const pointing = hint && hint.kind !== 'hopeless' ? hint : undefined;
    const adding = pointing && ADDING_HINTS.includes(pointing.kind);
    const counts = this.#counts();
    const most = Math.max(1, ...counts.map(({ count }) => Number(count)));
    const attacked = this.#shading && !this.#review.solved ? this.#review.attacked : [];
    const hinted = pointing ? [pointing.square] : [];
    return {
      ...board,
      queens: [
        ...(board.queens ?? []),
        ...(adding ? [{ ...pointing.square, ghost: true, accent: true }] : []),
      ],
      marks: [
        ...attacked.map((at): Mark => ({ ...at, shape: 'dot', tone: 'clash' })),
        ...hinted.map((at): Mark => ({ ...at, shape: 'frame', tone: adding ? 'accent' : 'clash' })),
      ],
      shaded: [
        ...attacked.map((at): Shade => ({ ...at, tone: 'clash', strength: 0.5 })),
        ...counts.map(({ at, count }): Shade => ({
          ...at,
          tone: 'accent',
          strength: Number(count) / most,
        })),
      ],
      notes: counts.map(({ at, count }) => ({ ...at, text: brief(count) })),
    };
  }

  render(): TemplateResult {
    const view = this.#view;
    const hints = this.#hints;
    const { solved } = this.#review;
    const { position, moves } = view.game;
    const headline = solved
      ? 'Solved!'
      : `${position.queens.length} of ${formatQuantity(position.size, 'queen')}`;
    const reset = (): void => view.apply({ moves: [] }, 'Your queens are taken off.');
    const help = (content: unknown, ask: 'hint' | 'countWays' | 'finish', kind = '') =>
      button(content, hints[ask].bind(hints), { kind, disabled: solved });
    return html`${statusView(headline, this.#detail(), this.#said)}
      <div class="row" part="controls">
        ${solved ? freshChallengeButton(view) : help(html`${icon('hint')} Hint`, 'hint', 'primary grow')}
        ${historyButtons(view)} ${iconButton('reset', 'Reset', reset, moves.length === 0)}
      </div>
      ${view.workingView()}
      <div class="row" part="controls">
        ${help('Can it be finished?', 'countWays', 'grow')} ${help('Finish it', 'finish', 'grow')}
      </div>
      <div class="ticks">
        <label>
          <input type="checkbox" .checked=${this.#shading} @change=${this.#toggleShading} />
          Shade attacked squares
        </label>
        <label>
          <input type="checkbox" .checked=${this.#numbering} @change=${this.#toggleNumbering} />
          Show the solutions through each square
        </label>
      </div>`;
  }

  readonly #toggleShading = (): void => {
    this.#shading = !this.#shading;
    this.#view.requestUpdate();
  };

  readonly #toggleNumbering = (): void => {
    this.#numbered = this.#numbering ? undefined : this.#view.game.challenge;
    this.#view.task.cancel();
    this.refresh();
    this.#view.requestUpdate();
  };

  #detail(): unknown {
    const { sentence, offer } = this.#hints.advice;
    if (sentence === undefined) return this.#remark();
    return html`${sentence} ${offer ? button(...offer, { kind: 'link' }) : nothing}`;
  }

  #remark(): string {
    const { position, challenge, moves } = this.#view.game;
    const { clashes, attacked } = this.#review;
    if (clashes.length > 0) return clashSentence(clashes, this.#view.labelled());
    const free =
      position.size ** 2 - position.queens.length - position.blocked.length - attacked.length;
    if (free === 0) return 'No safe square is left. Move a queen, or take a hint.';
    if (moves.length > 0) return `No clashes, and ${formatQuantity(free, 'safe square')} left.`;
    if (isEmpty(challenge)) return 'Choose a square to place a queen, and again to take her off.';
    const fixed = challenge.queens.length > 0 ? ' Queens on tiles are fixed.' : '';
    const blocked = challenge.blocked.length > 0 ? ' Hatched squares are blocked.' : '';
    return `Place the rest.${fixed}${blocked}`;
  }

  /** Undefined unless the square is free and has been counted. */
  #solutionsThrough(square: Square): bigint | undefined {
    const { through } = this.#hints.advice;
    if (!through) return undefined;
    const { size, queens, blocked } = this.#view.game.position;
    const taken = [queens, blocked, this.#review.attacked].some((some) => holds(some, square));
    return taken ? undefined : through[square.row * size + square.column];
  }

  #counts(): { at: Square; count: bigint }[] {
    const { size } = this.#view.game.challenge;
    return (this.#hints.advice.through ?? []).flatMap((_, index) => {
      const at = { row: Math.floor(index / size), column: index % size };
      const count = this.#solutionsThrough(at);
      return count === undefined ? [] : [{ at, count }];
    });
  }
}
