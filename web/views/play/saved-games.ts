// The games of one element, kept twice: for the browser's tab, so that a reload finds its own game
// whatever another tab has done, and for the browser, so that a later visit finds the latest.
import type { Position } from '../../../build/wasm/play.cjs';
import type { Play } from '../../runtime/modules.ts';
import type { Square } from '../../ui/board-model.ts';
import { Game } from './game.ts';
import { History } from './history.ts';
import { squareAt } from './squares.ts';
import { readStored, writeStored } from '../../runtime/storage.ts';

/** For all the elements of a site together. The least recent go. */
const MOST_GAMES = 40;
/** The squares in all the steps kept of one game. The steps furthest from the present go. */
const MOST_SQUARES = 3000;

/** A square is its index, row by row. */
type SavedStep = [moves: number[], crosses: number[]];

interface SavedGame extends Pick<Game, 'day' | 'elapsedMs' | 'hints' | 'given' | 'touchedAt'> {
  readonly place: string;
  /** As FEN. */
  readonly challenge: string;
  readonly steps: SavedStep[];
  readonly at: number;
}

function isSound(saved: Partial<SavedGame> | null): saved is SavedGame {
  const { challenge, steps, at = -1, elapsedMs, hints, given, touchedAt } = saved ?? {};
  if (typeof challenge !== 'string' || !Array.isArray(steps) || !Array.isArray(given)) return false;
  const squares = challenge.split('/').length ** 2;
  const onBoard = (index: number): boolean =>
    Number.isInteger(index) && index >= 0 && index < squares;
  const areSquares = (list: number[]): boolean => Array.isArray(list) && list.every(onBoard);
  return (
    [elapsedMs, hints, touchedAt].every(Number.isFinite) &&
    steps[at] !== undefined &&
    steps.every((step) => Array.isArray(step) && step.length === 2 && step.every(areSquares))
  );
}

function gamesIn(scope: 'browser' | 'tab'): SavedGame[] {
  const stored = readStored<unknown[]>(scope, 'games');
  return Array.isArray(stored) ? (stored as Partial<SavedGame>[]).filter(isSound) : [];
}

function stepsToKeep({ challenge, history }: Game): Pick<SavedGame, 'steps' | 'at'> {
  const indices = (squares: readonly Square[]): number[] =>
    squares.map(({ row, column }) => row * challenge.size + column);
  const reach = (way: 1 | -1): number => {
    let [end, squares] = [history.at, 0];
    for (let step; (step = history.steps[end + way]); end += way) {
      squares += 2 + step.moves.length + step.crosses.length;
      if (squares > MOST_SQUARES / 2) break;
    }
    return end;
  };
  const first = reach(-1);
  const kept = history.steps.slice(first, reach(1) + 1);
  return {
    steps: kept.map(({ moves, crosses }) => [indices(moves), indices(crosses)]),
    at: history.at - first,
  };
}

export class SavedGames {
  readonly #rules: Play;
  readonly #place: string;

  constructor(rules: Play, place: string) {
    this.#rules = rules;
    this.#place = place;
  }

  /** The saved game of a challenge, or else a new one. */
  open(challenge: Position): Game {
    const fen = this.#rules.writeFen(challenge);
    const saved = this.#own().find((game) => game.challenge === fen);
    return saved ? revive(saved, challenge) : new Game(challenge);
  }

  /** The latest first. */
  *recent(): Generator<Game> {
    for (const saved of this.#own()) {
      const { error, position } = this.#rules.readPosition(saved.challenge, {});
      if (!error) yield revive(saved, position);
    }
  }

  save(game: Game): void {
    const { day, hints, given, touchedAt } = game;
    const saved: SavedGame = {
      place: this.#place,
      challenge: this.#rules.writeFen(game.challenge),
      ...stepsToKeep(game),
      ...{ day, elapsedMs: Math.round(game.elapsedMs), hints, given, touchedAt },
    };
    const isSame = ({ place, challenge }: SavedGame): boolean =>
      place === saved.place && challenge === saved.challenge;
    for (const scope of ['tab', 'browser'] as const) {
      const games = gamesIn(scope);
      // A tab that was only left open does not replace what has since been played in another.
      if (scope === 'browser' && games.some((it) => isSame(it) && it.touchedAt > touchedAt)) return;
      const all = [saved, ...games.filter((it) => !isSame(it))];
      writeStored(
        scope,
        'games',
        all.sort((a, b) => b.touchedAt - a.touchedAt).slice(0, MOST_GAMES),
      );
    }
  }

  /** This tab's come first. */
  #own(): SavedGame[] {
    const all = [...gamesIn('tab'), ...gamesIn('browser')].filter((it) => it.place === this.#place);
    return all.filter((game, at) => all.findIndex((it) => it.challenge === game.challenge) === at);
  }
}

function revive(saved: SavedGame, challenge: Position): Game {
  const { steps, at, day, elapsedMs, hints, given, touchedAt } = saved;
  const squares = (list: number[]): Square[] =>
    list.map((index) => squareAt(index, challenge.size));
  const marks = steps.map(([moves, crosses]) => ({
    moves: squares(moves),
    crosses: squares(crosses),
  }));
  const fields = {
    day,
    elapsedMs,
    hints,
    given,
    touchedAt,
    begun: elapsedMs > 0 || steps.length > 1,
  };
  return Object.assign(new Game(challenge), fields, { history: new History(marks, at) });
}
