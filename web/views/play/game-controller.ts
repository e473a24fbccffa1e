// Which game is being played: it follows the element's state, makes the moves, and saves them.
import type { Position } from '../../../build/wasm/play.cjs';
import { emptyBoard, isEmpty } from '../../state/position.ts';
import { squareName, type Square } from '../../ui/board-model.ts';
import { emit } from '../../ui/events.ts';
import { StatedPosition } from '../stated-position.ts';
import { Clock } from './clock.ts';
import { today } from './daily.ts';
import type { MoveDetail } from './events.ts';
import { Game, NO_MARKS, type Marks } from './game.ts';
import { SavedGames } from './saved-games.ts';
import { holds, toggled, without } from './squares.ts';
import type PlayView from './view.ts';

interface StartOptions {
  readonly day?: number | undefined;
  /** The player's queens to begin with. Unless they are given, a saved game goes on. */
  readonly moves?: readonly Square[];
  readonly introduction?: string | undefined;
}

const SAID = {
  place: (name: string) => `Queen on ${name}.`,
  remove: (name: string) => `Queen taken off ${name}.`,
  cross: (name: string) => `Cross on ${name}.`,
  uncross: (name: string) => `Cross taken off ${name}.`,
};

function fromOne({ row, column }: Square): Square {
  return { row: row + 1, column: column + 1 };
}

export class GameController {
  game = new Game(emptyBoard(1));

  readonly #view: PlayView;
  readonly #saved: SavedGames;
  readonly #clock: Clock;
  #source?: StatedPosition;

  constructor(view: PlayView) {
    this.#view = view;
    this.#saved = new SavedGames(view.rules, view.place);
    this.#clock = new Clock(
      view,
      () => (view.playing && this.game.begun ? this.game : undefined),
      (game) => this.#saved.save(game),
    );
  }

  /** Opens the game that the element's state names, unless that is the one open. */
  follow(stateChanged: boolean, reopened: boolean): boolean {
    const { state, rules, host } = this.#view;
    const before = this.#source;
    const same = before?.matches(state) && state.daily === (this.game.day !== undefined);
    if (before && (same || !stateChanged)) return false;
    // With no position named, a challenge that was left unfinished at this size goes on.
    const arriving = reopened || before?.stated.n !== state.n;
    const left = arriving && !state.position ? this.#leftAt(state.n) : undefined;
    if (state.daily) {
      this.#take(this.#saved.open(rules.dailyChallenge(today())), today());
    } else if (left) {
      this.#take(left, left.day === today() ? left.day : undefined);
    } else {
      const source = (this.#source = new StatedPosition(rules, state));
      this.#reread();
      if (!source.matches(state)) host.change(source.stated);
    }
    return true;
  }

  /** What is wrong or unclear about the element's position. */
  notice(): unknown {
    return this.#source?.render(() => {
      this.#reread();
      this.#view.refresh();
    });
  }

  /** Starts a game that the reader has chosen. */
  start(challenge: Position, { day, moves, introduction }: StartOptions = {}): void {
    this.#pause();
    const game = moves ? new Game(challenge) : this.#saved.open(challenge);
    if (moves?.length) game.history.push({ ...NO_MARKS, moves });
    this.#take(game, day);
    game.begun ||= !isEmpty(challenge);
    this.#save();
    this.#view.open('play', introduction);
  }

  /** Replaces the challenge with the editor's. Nothing is saved of it until it is played. */
  edit(challenge: Position, said: string): void {
    this.#take(this.#saved.open(challenge), undefined);
    this.#view.refresh(said);
  }

  /** The latest other game that was begun and not finished. */
  lastGame(): Game | undefined {
    const { rules } = this.#view;
    const fen = rules.writeFen(this.game.challenge);
    for (const game of this.#saved.recent()) {
      const played = game.moves.length + game.crosses.length > 0;
      if (played && this.#isUnsolved(game) && rules.writeFen(game.challenge) !== fen) return game;
    }
    return undefined;
  }

  /** Puts a queen or a cross on a square, in place of the other, or takes it off. */
  toggle(mark: keyof Marks, square: Square): void {
    const { moves, crosses } = this.game;
    const [adds, takes] =
      mark === 'moves' ? (['place', 'remove'] as const) : (['cross', 'uncross'] as const);
    const kind = holds(this.game[mark], square) ? takes : adds;
    const cleared = { moves: without(moves, square), crosses: without(crosses, square) };
    this.game.history.push({ ...cleared, [mark]: toggled(this.game[mark], square) });
    this.moved(kind, SAID[kind](squareName(this.#view.labelled(), square)), square);
  }

  /** Follows each change of the game's history. `said` tells a screen reader what it did. */
  moved(kind: MoveDetail['kind'], said: string, square?: Square): void {
    this.#noteActivity();
    const queens = this.game.position.queens.map(fromOne);
    emit(this.#view, 'queens-move', { kind, ...(square && { square: fromOne(square) }), queens });
    this.#view.refresh(said);
  }

  countHint(): void {
    this.game.hints++;
    this.#noteActivity();
  }

  #noteActivity(): void {
    this.game.begun = true;
    this.#save();
  }

  /** Forgets the time and the hints, for another go at the same board. */
  resetClock(): void {
    this.game.begun = false;
    this.#clock.sync();
    Object.assign(this.game, { elapsedMs: 0, hints: 0 });
    this.#save();
  }

  #pause(): void {
    this.#clock.sync();
    if (this.game.begun) this.#saved.save(this.game);
  }

  #save(): void {
    this.#clock.sync();
    this.game.touchedAt = Date.now();
    this.#saved.save(this.game);
  }

  #isUnsolved(game: Game): boolean {
    return !this.#view.rules.review(game.position).solved;
  }

  #leftAt(size: number): Game | undefined {
    if (this.#view.state.hide.includes('challenges')) return undefined;
    for (const game of this.#saved.recent()) {
      if (game.challenge.size !== size) continue;
      return !isEmpty(game.challenge) && this.#isUnsolved(game) ? game : undefined;
    }
    return undefined;
  }

  #reread(): void {
    if (this.#source)
      this.game = Object.assign(this.#saved.open(this.#source.challenge), { day: undefined });
  }

  /** The element's position is the challenge alone, so no link gives an answer away. */
  #take(game: Game, day: number | undefined): void {
    const { rules, state, host } = this.#view;
    const daily = day !== undefined;
    const named = daily ? emptyBoard(game.challenge.size) : game.challenge;
    this.game = Object.assign(game, { day, begun: game.begun || daily });
    this.#source = StatedPosition.of(rules, named, state);
    host.change({ ...this.#source.stated, daily });
  }
}
