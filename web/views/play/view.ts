// Try it yourself: one board, and three panels that take turns with it.
import { html, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';

import { warmSolver } from '../../clients/solver.ts';
import { loadPlay, type Play } from '../../runtime/modules.ts';
import type { Snapshot } from '../../share/snapshot.ts';
import { emptyBoard, isEmpty } from '../../state/position.ts';
import { labelsOf } from '../../state/state.ts';
import { interactiveBoardStyles, interactiveBoardView } from '../../ui/board-grid.ts';
import type { Board, Square } from '../../ui/board-model.ts';
import { boardView } from '../../ui/board.ts';
import { controlStyles } from '../../ui/controls.ts';
import { Task } from '../../ui/task.ts';
import { View } from '../view.ts';
import { CheckPanel } from './check/panel.ts';
import { EditorPanel } from './editor-panel.ts';
import { GameController } from './game-controller.ts';
import type { Game } from './game.ts';
import type { Mode, Panel } from './panel.ts';
import { PlayPanel } from './play-panel.ts';
import playCss from './play.css?inline';
import { readStored, writeStored } from '../../runtime/storage.ts';
import { workingView } from './working.ts';

export default class PlayView extends View {
  static override styles = [controlStyles, interactiveBoardStyles, unsafeCSS(playCss)];
  protected readonly focusFallback = '.status';

  /** On the page's own thread, for calls that take microseconds. */
  declare rules: Play;
  /** There once the rules are. */
  declare games: GameController;
  /** What this element's things are stored under. */
  place = '';
  /** The one search that the tab has under way. Starting another, or any move, ends it. */
  readonly task = new Task(this, ({ message }) => this.#panel.say(message));

  readonly #panels = {
    play: new PlayPanel(this),
    editor: new EditorPanel(this),
    checker: new CheckPanel(this),
  };
  #mode: Mode = 'play';
  readonly #loading = new Task(this, this.host.fail);
  #pointed: Square | undefined;
  /** The words on the button that the first of a run of quick clicks was on. */
  #clicked: string | undefined;
  /** A drag that began here, such as of a line within the field, is left to the browser. */
  #ownDrag = false;

  get game(): Game {
    return this.games.game;
  }

  /** Whether the game is on show, and still to be solved. */
  get playing(): boolean {
    return this.active && this.#mode === 'play' && !this.#panels.play.solved;
  }

  /** Undefined if the element does not offer All solutions. */
  get showSolution(): ((number: number) => void) | undefined {
    if (!this.state.tabs.includes('solutions')) return undefined;
    return (solution) => this.host.change({ tab: 'solutions', unique: false, solution });
  }

  get #panel(): Panel {
    return this.#panels[this.#mode];
  }

  /** An empty board, which gives squares their names. */
  labelled(size = this.game.challenge.size): Board {
    return { size, labels: labelsOf(this.state) };
  }

  /** `introduction` is the first thing that Play then says. */
  open(mode: Mode, introduction?: string): void {
    this.#mode = mode;
    writeStored('tab', `panel ${this.place}`, { mode });
    this.refresh();
    if (introduction) this.#panels.play.say(introduction);
  }

  /** The game has changed. `said` tells a screen reader what a move of the player's did. */
  refresh(said?: string): void {
    this.task.cancel();
    this.#panel.refresh(said);
    this.requestUpdate();
  }

  snapshot(): Snapshot {
    if (!this.games) return { state: this.state };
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
    if (this.games) this.refresh();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.rules) {
      if (!this.#loading.goal && !this.#loading.error) this.#load();
      return;
    }
    if (!this.active) return this.task.cancel();
    if (!this.games) this.#restore();
    const withdrawn = this.#mode !== 'play' && this.state.hide.includes(this.#mode);
    if (withdrawn) this.#mode = 'play';
    const adopted = this.games.follow(changed.has('state'), changed.has('active'));
    if (adopted || withdrawn || changed.has('active')) this.refresh();
  }

  protected override render(): TemplateResult {
    // Until the kernel arrives, an idle empty board holds the place of the game.
    if (!this.games) {
      return html`<div class="split">
        <div>${boardView({ ...emptyBoard(this.state.n), labels: labelsOf(this.state) })}</div>
        <div class="panel waiting"></div>
      </div>`;
    }
    const won = this.#mode === 'play' && this.#panels.play.solved && !this.game.wasGiven;
    const panel = this.#panel.render();
    return html`${this.games.notice()}
      <div
        class="split"
        @keydown=${this.#onKey}
        @dragstart=${() => (this.#ownDrag = true)}
        @dragend=${() => (this.#ownDrag = false)}
        @dragover=${this.#onDrag}
        @drop=${this.#onDrop}
      >
        <div class=${won ? 'won' : ''}>${this.#boardView()}</div>
        <div class="stack panel ${this.#mode}" @click=${this.#doubleClickGuard}>${panel}</div>
      </div>`;
  }

  #board(): Board {
    return { ...this.#panel.board(), labels: labelsOf(this.state) };
  }

  #boardView(): TemplateResult {
    const panel = this.#panel;
    const board = this.#board();
    if (!panel.activate) return boardView(board);
    const point = (square?: Square): void => {
      this.#pointed = square;
      this.requestUpdate();
    };
    const pointed = this.#pointed;
    const onBoard = pointed && Math.max(pointed.row, pointed.column) < board.size;
    return interactiveBoardView((onBoard && panel.preview?.(board, pointed)) || board, {
      label: `Board, ${board.size} by ${board.size}${panel.cross ? '. X crosses out a square' : ''}`,
      onActivate: (square) => panel.activate?.(square),
      onCross: panel.cross?.bind(panel),
      onPoint: panel.preview && point,
      describe: (square) => panel.describe?.(square),
    });
  }

  #load(): void {
    this.#loading.run('Loading', loadPlay, (rules) => {
      this.rules = rules;
      warmSolver();
    });
  }

  #restore(): void {
    this.place = this.host.place();
    this.games = new GameController(this);
    this.#panels.checker.restore();
    const { mode } = readStored<{ mode: Mode }>('tab', `panel ${this.place}`) ?? {};
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (visit?.type === 'reload' && (mode === 'editor' || mode === 'checker')) this.#mode = mode;
  }

  /** The second click of a double click must not press what has taken the first button's place. */
  readonly #doubleClickGuard = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      const target = (event.target as Element).closest('button');
      const words = target?.ariaLabel ?? target?.textContent;
      if (event.detail <= 1) this.#clicked = words;
      else if (target && words !== this.#clicked) event.stopPropagation();
    },
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const panel = this.#panel;
    if (!panel.travel || !(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key)) return;
    event.preventDefault();
    panel.travel(key === 'z' && !event.shiftKey ? 'undo' : 'redo');
  };

  readonly #onDrag = (event: DragEvent): void => {
    if (!this.#ownDrag && !this.state.hide.includes('checker')) event.preventDefault();
  };

  /** Files or a text may be dropped anywhere on the tab. */
  readonly #onDrop = (event: DragEvent): void => {
    if (this.#ownDrag || this.state.hide.includes('checker')) return;
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    const text = event.dataTransfer?.getData('text/plain') ?? '';
    if (files.length === 0 && !text) return;
    this.open('checker');
    if (files.length > 0) this.#panels.checker.takeFiles(files);
    else this.#panels.checker.takeText(text);
  };
}
