// Play: place queens, cross out squares, and ask for help.
import { html, nothing, type TemplateResult } from 'lit';

import type { Review } from '../../../build/wasm/play.cjs';
import { formatQuantity } from '../../state/numbers.ts';
import { isEmpty } from '../../state/position.ts';
import type { Control } from '../../state/state.ts';
import {
  squareName,
  type Board,
  type Mark,
  type Shade,
  type Square,
} from '../../ui/board-model.ts';
import { icon } from '../../ui/icons.ts';
import { formatClock } from '../../ui/times.ts';
import { dayInWords, streakInWords } from './daily.ts';
import { familiesView } from './families.ts';
import { NO_MARKS, type Game } from './game.ts';
import { HintController } from './hint-controller.ts';
import { hintAction } from './hint-words.ts';
import type { Way } from './history.ts';
import { newGameRow, otherGames } from './new-game.ts';
import { earnedSentence, recordSolution, resultButton } from './outcome.ts';
import { button, historyButtons, statusView, type Panel } from './panel.ts';
import { playBoard, solutionsThrough, withLayer } from './play-board.ts';
import { preferences, setPreference } from './preferences.ts';
import { columnsOf, holds } from './squares.ts';
import type PlayView from './view.ts';
import { clashSentence, LEVEL_LABELS } from './words.ts';

function tickBox(label: string, checked: boolean, toggle: () => void): TemplateResult {
  return html`<label
    ><input type="checkbox" .checked=${checked} @change=${toggle} />${label}</label
  >`;
}

export class PlayPanel implements Panel {
  readonly #view: PlayView;
  readonly #hints: HintController;
  #game?: Game;
  /** The challenge's level in words. Empty if it has none. */
  #level = '';
  #review: Review = { solved: false, clashes: [], attacked: [] };
  #said = '';
  #familyRemark = '';
  /** Whether a tap crosses a square out, in place of placing a queen. */
  #crossing = false;
  #moreOpen = false;
  #shading = false;
  /** Off for each new game, where the numbers would spoil the answer. */
  #numbering = false;

  constructor(view: PlayView) {
    this.#view = view;
    this.#hints = new HintController(view);
  }

  get solved(): boolean {
    return this.#review.solved;
  }

  refresh(said?: string): void {
    const { game, rules } = this.#view;
    const moved = said !== undefined;
    if (game !== this.#game) {
      const level = isEmpty(game.challenge) ? null : rules.levelOf(game.challenge);
      const full = game.challenge.queens.length === game.challenge.size;
      this.#level = level && !full ? LEVEL_LABELS[level] : '';
      this.#numbering = this.#crossing = false;
      this.#game = game;
    }
    this.#said = said ?? '';
    this.#review = rules.review(game.position);
    this.#hints.advice = {};
    this.#hints.numbering = this.#numbering && this.#review.clashes.length === 0;
    this.#familyRemark = this.solved && moved ? recordSolution(this.#view) : '';
    if (this.solved) this.#hints.identify(columnsOf(game.position.queens), moved);
    else if (this.#hints.numbering) this.#hints.countSquares();
  }

  say(sentence: string): void {
    this.#hints.say({ sentence });
  }

  activate(square: Square): void {
    if (this.#crossing) return this.cross(square);
    if (this.#isOpen(square)) this.#view.games.toggle('moves', square);
  }

  cross(square: Square): void {
    if (this.#isOpen(square) && !this.solved) this.#view.games.toggle('crosses', square);
  }

  travel(way: Way): void {
    if (this.#view.game.history.travel(way))
      this.#view.games.moved(way, way === 'undo' ? 'Undone.' : 'Redone.');
  }

  describe(square: Square): string | undefined {
    const { game } = this.#view;
    if (holds(game.crosses, square) && !this.solved) return 'crossed out';
    if (this.#shading && holds(this.#review.attacked, square)) return 'attacked';
    const count = solutionsThrough(square, game, this.#review, this.#hints.advice);
    return count === undefined ? undefined : count === 1n ? 'solution' : 'solutions';
  }

  board(): Board {
    return playBoard(this.#view.game, this.#review, this.#hints.advice, this.#shading);
  }

  /** What a queen there would attack. A hint's drawing is left clear. */
  preview(board: Board, square: Square): Board {
    const { size, queens, blocked } = this.#view.game.position;
    const { hint, through } = this.#hints.advice;
    const busy = this.solved || through !== undefined || hint !== undefined;
    if (busy || holds(queens, square) || holds(blocked, square)) return board;
    const { attacked } = this.#view.rules.review({ size, queens: [square], blocked: [] });
    const met = attacked.filter((at) => holds(queens, at));
    return withLayer(board, {
      shaded: attacked.map((at): Shade => ({ ...at, tone: 'accent', strength: 0.7 })),
      marks: met.map((at): Mark => ({ ...at, shape: 'frame', tone: 'clash' })),
    });
  }

  render(): TemplateResult {
    const view = this.#view;
    const { game, state } = view;
    const empty = isEmpty(game.challenge);
    const clock = game.begun && !this.solved && preferences().clock;
    return html`<div class="timed">
        ${statusView(this.#headline(), this.#detail(), this.#said)}
        <span
          class="clock muted figures screen-only"
          role="timer"
          aria-label="Time"
          ?hidden=${!clock}
          >${formatClock(game.elapsedMs)}</span
        >
      </div>
      ${this.#tools()} ${view.workingView()}
      ${this.solved ? resultButton(view, this.#level) : nothing}
      ${this.#offers('challenges') ? newGameRow(view, empty || this.solved) : nothing}
      <div id="more" class="more stack screen-only" ?hidden=${!this.#moreOpen}>
        ${this.#moreOpen ? this.#more() : nothing}
      </div>
      ${empty && !state.compact ? familiesView(game.challenge.size, view.host.kernel) : nothing}`;
  }

  #offers(control: Control): boolean {
    return !this.#view.state.hide.includes(control);
  }

  /** If the square is not the player's to change, it says why. */
  #isOpen(square: Square): boolean {
    const { queens, blocked } = this.#view.game.challenge;
    const name = squareName(this.#view.labelled(), square);
    this.#said = '';
    if (holds(queens, square))
      this.say(`The queen on ${name} is fixed: she is part of the challenge.`);
    else if (holds(blocked, square)) this.say(`${name} is blocked: no queen may stand there.`);
    else return true;
    return false;
  }

  #tools(): TemplateResult {
    const { history } = this.#view.game;
    const hints = this.#hints;
    const hintLabel = html`${icon('hint')}${hintAction(hints.advice.hint, hints.advice.told)}`;
    const redraw = (change: () => unknown) => (): void => {
      change();
      this.#view.requestUpdate();
    };
    return html`<div class="row tools screen-only" part="controls">
      ${this.#offers('hints') ? button(hintLabel, () => hints.hint(), { kind: 'hint', disabled: this.solved }) : nothing}
      <button
        class="crossing"
        aria-label="Cross out"
        part="button"
        title="A right click or X crosses out a square too."
        aria-pressed=${this.#crossing}
        @click=${redraw(() => (this.#crossing = !this.#crossing))}
      >
        ${icon('cross')}<span class="in-full">Cross out</span>
      </button>
      ${history.steps.length > 1 ? historyButtons(history, (way) => this.travel(way)) : nothing}
      <button
        class="quiet more-button"
        part="button"
        aria-expanded=${this.#moreOpen}
        aria-controls="more"
        @click=${redraw(() => (this.#moreOpen = !this.#moreOpen))}
      >
        More${icon('more')}
      </button>
    </div>`;
  }

  #more(): TemplateResult {
    const view = this.#view;
    const { moves, crosses } = view.game;
    const help = (label: string, ask: 'countWays' | 'finish'): TemplateResult =>
      button(label, () => this.#hints[ask](), { kind: 'grow', disabled: this.solved });
    const opener = (mode: 'editor' | 'checker', label: string): unknown =>
      this.#offers(mode) ? button(label, () => view.open(mode), { kind: 'link' }) : nothing;
    const hints = this.#offers('hints');
    return html`<div class="row" part="controls">
        ${button('Reset', this.#reset, { kind: 'grow', disabled: moves.length + crosses.length === 0 })}
        ${hints ? help('Can it be finished?', 'countWays') : nothing}
        ${this.#offers('finish') ? help('Finish it', 'finish') : nothing}
      </div>
      <div class="ticks">
        ${tickBox('Shade attacked squares', this.#shading, this.#toggleShading)}
        ${hints ? tickBox('Show the solutions through each square', this.#numbering, this.#toggleNumbering) : nothing}
        ${tickBox('Show the clock', preferences().clock, this.#toggleClock)}
      </div>
      <div class="row links">
        ${opener('editor', 'Set your own challenge')} ${opener('checker', 'Check an answer')}
        ${this.#offers('challenges') ? otherGames(view) : nothing}
      </div>`;
  }

  /** A challenge's time and hints go on until it is solved, or Reset would be a way to a better result. */
  readonly #reset = (): void => {
    const { game } = this.#view;
    const afresh = this.solved || isEmpty(game.challenge);
    game.history.push(NO_MARKS);
    this.#view.games.moved('reset', 'Your queens and crosses are taken off.');
    if (afresh && game.day === undefined) this.#view.games.resetClock();
  };

  readonly #toggleShading = (): void => {
    this.#shading = !this.#shading;
    this.#view.requestUpdate();
  };

  readonly #toggleClock = (): void => {
    setPreference({ clock: !preferences().clock });
    this.#view.requestUpdate();
  };

  readonly #toggleNumbering = (): void => {
    this.#numbering = !this.#numbering;
    if (this.#numbering) this.#view.games.countHint();
    this.#view.task.cancel();
    this.refresh();
    this.#view.requestUpdate();
  };

  #headline(): unknown {
    const { position, wasGiven, day } = this.#view.game;
    const progress = `${position.queens.length} of ${formatQuantity(position.size, 'queen')}`;
    const text = !this.solved ? progress : wasGiven ? 'Finished for you' : 'Solved!';
    const level = [day === undefined ? '' : 'Today', this.#level].filter(Boolean).join(': ');
    return html`${text} ${level ? html`<span class="level">${level}</span>` : nothing}`;
  }

  #detail(): unknown {
    const { sentence, offer } = this.#hints.advice;
    const earned = this.solved ? `${earnedSentence(this.#view)} ${this.#familyRemark}` : '';
    if (sentence === undefined) return this.#remark();
    return html`${earned} ${sentence} ${offer ? button(...offer, { kind: 'link' }) : nothing}`;
  }

  #remark(): string {
    const { position, challenge, moves, crosses, day } = this.#view.game;
    const { clashes, attacked } = this.#review;
    if (clashes.length > 0) return clashSentence(clashes, this.#view.labelled());
    if (this.#crossing) return 'Choose a square to cross it out, and again to rub that out.';
    const taken = [
      position.queens,
      position.blocked,
      attacked,
      crosses.filter((at) => !holds(attacked, at)),
    ];
    const free = position.size ** 2 - taken.flat().length;
    if (free === 0) return 'No free square is left. Take back a queen or a cross.';
    if (moves.length + crosses.length > 0)
      return `No clashes, and ${formatQuantity(free, 'free square')} left.`;
    if (isEmpty(challenge)) return 'Choose a square to place a queen, and again to take her off.';
    if (day !== undefined)
      return `${dayInWords(day)}. One answer, and no need to guess. ${streakInWords(day)}`;
    const fixed = challenge.queens.length > 0 ? ' Queens on tiles are fixed.' : '';
    const blocked = challenge.blocked.length > 0 ? ' Hatched squares are blocked.' : '';
    return `${this.#level ? 'One answer, no guessing.' : 'Place the rest.'}${fixed}${blocked}`;
  }
}
