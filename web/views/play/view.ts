// Try it yourself: one board, and three panels that take turns with it.
import { html, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';

import { warmSolver } from '../../clients/solver.ts';
import { loadPlay, type Play } from '../../runtime/modules.ts';
import type { Snapshot } from '../../share/snapshot.ts';
import { emptyBoard, isEmpty } from '../../state/position.ts';
import { labelsOf } from '../../state/state.ts';
import { interactiveBoardStyles, interactiveBoardView } from '../../ui/board-grid.ts';
import type { Board } from '../../ui/board-model.ts';
import { boardView } from '../../ui/board.ts';
import { choiceView, controlStyles } from '../../ui/controls.ts';
import { Task } from '../../ui/task.ts';
import { StatedPosition } from '../stated-position.ts';
import { View } from '../view.ts';
import { ChallengePanel } from './challenge-panel.ts';
import { CheckPanel } from './check-panel.ts';
import { Game, type Setup } from './game.ts';
import type { Mode, Panel } from './panel.ts';
import { PlayPanel } from './play-panel.ts';
import playCss from './play.css?inline';
import { workingView } from './working.ts';

const MODES = [
  ['play', 'Play'],
  ['challenge', 'Challenges'],
  ['check', 'Check'],
] as const;

export default class PlayView extends View {
  static override styles = [controlStyles, interactiveBoardStyles, unsafeCSS(playCss)];
  protected readonly focusFallback = '.status';

  /** On the page's own thread, for calls that take microseconds. */
  declare rules: Play;
  game = new Game(emptyBoard(1));
  /** The one search that the tab has under way. Starting another, or any move, ends it. */
  readonly task = new Task(this, ({ message }) => this.#panel.say(message));

  readonly #panels = {
    play: new PlayPanel(this),
    challenge: new ChallengePanel(this),
    check: new CheckPanel(this),
  };
  #mode: Mode = 'play';
  readonly #loading = new Task(this, this.host.fail);
  #source?: StatedPosition;
  /** A drag that began here, such as of a line within the field, is left to the browser. */
  #ownDrag = false;

  get #panel(): Panel {
    return this.#panels[this.#mode];
  }

  /** An empty board, which gives squares their names. */
  labelled(size = this.game.challenge.size): Board {
    return { size, labels: labelsOf(this.state) };
  }

  /** Undefined if the element does not offer All solutions. */
  get showSolution(): ((number: number) => void) | undefined {
    if (!this.state.tabs.includes('solutions')) return undefined;
    return (solution) => this.host.change({ tab: 'solutions', unique: false, solution });
  }

  /** Changes the game. `said` tells a screen reader what a move of the player's did. */
  apply(change: Partial<Setup>, said?: string): void {
    this.game.apply(change);
    this.#gameChanged(said);
  }

  travel(way: 'undo' | 'redo'): void {
    this.game[way]();
    this.#gameChanged(way === 'undo' ? 'Undone.' : 'Redone.');
  }

  /** `introduction` is the first thing that Play then says. */
  open(mode: Mode, introduction?: string): void {
    this.#mode = mode;
    this.#refresh();
    if (introduction) this.#panels.play.say(introduction);
  }

  snapshot(): Snapshot {
    if (!this.#source) return { state: this.state };
    const board = this.#board();
    const { size, queens = [], blocked = [] } = board;
    const shown = { size, queens: queens.filter((queen) => !queen.ghost), blocked };
    const fen = this.rules.writeFen(shown);
    const held = isEmpty(shown) || fen === this.rules.writeFen(this.game.challenge);
    return { state: this.state, board, position: held ? undefined : fen };
  }

  workingView(): unknown {
    return workingView(this.task, () => {
      this.task.cancel();
      this.#panel.say('Stopped.');
    });
  }

  /** Scrolls to a board that the reader has just asked to see. */
  revealBoard(): void {
    this.requestUpdate();
    this.renderRoot.querySelector('.board')?.scrollIntoView({ block: 'nearest' });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#source) this.#refresh();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.rules) {
      if (!this.#loading.goal && !this.#loading.error) this.#load();
      this.game = new Game(emptyBoard(this.state.n));
    } else if (!this.active) {
      this.task.cancel();
    } else if (!this.#source || (changed.has('state') && !this.#source.matches(this.state))) {
      this.#adopt();
    } else if (changed.has('active')) {
      this.#refresh();
    }
  }

  protected override render(): TemplateResult {
    // Until the kernel arrives, an idle empty board holds the place of the game.
    const waiting = !this.#source;
    const panel = this.#panel;
    const board = this.#board();
    const solved = board.queens?.some((queen) => queen.accent && !queen.ghost);
    return html`${this.#source?.render(this.#restart)}
      <div
        class="split"
        @keydown=${this.#onKey}
        @dragstart=${() => (this.#ownDrag = true)}
        @dragend=${() => (this.#ownDrag = false)}
        @dragover=${this.#onDrag}
        @drop=${this.#onDrop}
      >
        <div class=${solved ? 'solved' : ''}>
          ${
            panel.activate && !waiting
              ? interactiveBoardView(board, {
                  label: `Board, ${board.size} by ${board.size}`,
                  onActivate: (square) => panel.activate?.(square),
                  describe: (square) => panel.describe?.(square),
                })
              : boardView(board)
          }
        </div>
        <div class="stack panel ${this.#mode}" ?inert=${waiting}>
          <div class="modes screen-only">
            ${choiceView('Mode', MODES, this.#mode, this.open.bind(this))}
          </div>
          ${panel.render()}
        </div>
      </div>`;
  }

  #board(): Board {
    return { ...this.#panel.board(), labels: labelsOf(this.state) };
  }

  #load(): void {
    this.#loading.run('Loading', loadPlay, (rules) => {
      this.rules = rules;
      warmSolver();
    });
  }

  /** Starts a game from the element's size and position. */
  #adopt(): void {
    const source = (this.#source = new StatedPosition(this.rules, this.state));
    this.#restart();
    if (!source.matches(this.state)) this.host.change(source.stated);
  }

  readonly #restart = (): void => {
    if (this.#source) this.game = new Game(this.#source.challenge);
    this.#refresh();
  };

  /** The element's position is the challenge alone, so no link gives an answer away. */
  #gameChanged(said?: string): void {
    if (this.game.challenge !== this.#source?.challenge) {
      this.#source = StatedPosition.of(this.rules, this.game.challenge, this.state);
      this.host.change(this.#source.stated);
    }
    this.#refresh(said);
  }

  #refresh(said?: string): void {
    this.task.cancel();
    this.#panel.refresh(said);
    this.requestUpdate();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (this.#mode === 'check' || !(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key))
      return;
    event.preventDefault();
    const back = key === 'z' && !event.shiftKey;
    if (back ? this.game.canUndo : this.game.canRedo) this.travel(back ? 'undo' : 'redo');
  };

  readonly #onDrag = (event: DragEvent): void => {
    if (!this.#ownDrag) event.preventDefault();
  };

  /** A file or a text may be dropped anywhere on the tab. */
  readonly #onDrop = (event: DragEvent): void => {
    if (this.#ownDrag) return;
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const text = event.dataTransfer?.getData('text/plain') ?? '';
    if (!this.#source || !(file ?? text)) return;
    this.open('check');
    if (file) this.#panels.check.loadFile(file);
    else this.#panels.check.load(text);
  };
}
