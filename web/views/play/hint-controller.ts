// The help that a player can ask for. What it has found holds until the next move.
import type { Completions, Hint, Position } from '../../../build/wasm/play.cjs';
import { identifySolution } from '../../api/solutions.ts';
import { estimateSquares, estimateTotal, type CostEstimate } from '../../clients/completions.ts';
import { ask } from '../../clients/solver.ts';
import { MAX_COUNT_SIZE, MAX_LISTED_SIZE } from '../../runtime/limits.ts';
import { formatNumber } from '../../state/numbers.ts';
import { queensOf } from '../../ui/board-model.ts';
import type { TaskOptions } from '../../ui/task.ts';
import { formatEstimate } from '../../ui/times.ts';
import { hintPointer, hintReason } from './hint-words.ts';
import { holds } from './squares.ts';
import type PlayView from './view.ts';
import { roughly, waysSentence } from './words.ts';

/** A count that would take longer than this waits for the reader's word. */
const LONG_SECONDS = 2;

/** Up to here a solution's number is found at once. */
const MAX_QUICKLY_LISTED_SIZE = 14;

export interface Advice {
  readonly sentence?: string;
  readonly hint?: Hint;
  /** How much of the hint is told: where to look, or the reason too. */
  readonly told?: 'where' | 'why';
  /** The solutions through each square, row by row. */
  readonly through?: readonly bigint[];
  /** What the reader can do next, as a link after the sentence. */
  readonly offer?: readonly [label: string, accept: () => void] | undefined;
}

export class HintController {
  advice: Advice = {};
  /** Whether the reader wants the numbers on the squares. */
  numbering = false;
  readonly #view: PlayView;

  constructor(view: PlayView) {
    this.#view = view;
  }

  /** The numbers on the squares stay until the position changes. */
  say(advice: Advice): void {
    this.advice = { through: this.advice.through, ...advice };
    this.#view.requestUpdate();
  }

  /** The first call says where to look, the second why, and the third makes the move. */
  hint(): void {
    const { game, task } = this.#view;
    const { hint, told } = this.advice;
    const board = this.#view.labelled();
    if (hint && told === 'why') return this.#follow(hint);
    if (hint) return this.say({ hint, told: 'why', sentence: hintReason(hint, board) });
    const { position, challenge, crosses } = game;
    task.run('Looking for a hint', async (options) => {
      const found = await ask(options, (solver, report) =>
        solver.hint(position, challenge.queens.length, crosses, report),
      );
      if (found.kind === 'hopeless') return this.say({ sentence: hintReason(found, board) });
      this.#view.games.countHint();
      this.say({ hint: found, told: 'where', sentence: hintPointer(found, board) });
      await this.#resumeSquares(options);
    });
  }

  finish(): void {
    const { game } = this.#view;
    const { position, moves } = game;
    this.#view.task.run('Looking for a solution', async (options) => {
      const solution = await this.#solve(position, options);
      if (!solution) {
        this.say({ sentence: 'It cannot be finished from here. A hint will say what to change.' });
        return;
      }
      const added = queensOf(solution).filter((queen) => !holds(position.queens, queen));
      game.noteGiven(solution);
      game.history.push({ moves: [...moves, ...added], crosses: [] });
      this.#view.games.moved('finish', '');
    });
  }

  /** The yes or no comes first, since it is far quicker than the count. */
  countWays(): void {
    const { position } = this.#view.game;
    this.#view.games.countHint();
    this.#view.task.run('Counting the ways to finish', async (options) => {
      if (!(await this.#solve(position, options))) {
        this.say({ sentence: waysSentence(0n) });
        return;
      }
      this.say({ sentence: 'Yes, it can be finished.' });
      const estimate = await estimateTotal(position, options.signal);
      await this.#countOrOffer(estimate, options, 'Yes, it can be finished', (total) =>
        this.say({ sentence: waysSentence(total) }),
      );
      await this.#resumeSquares(options);
    });
  }

  countSquares(): void {
    const { position } = this.#view.game;
    const show = ({ total, through }: Completions): void => {
      const sentence =
        total === 0n
          ? 'No solution is left, so none passes through any square.'
          : `Solutions left: ${formatNumber(total)}. Each free square shows how many of them use it.`;
      this.say({ through, sentence });
    };
    this.#view.task.run('Counting square by square', async (options) => {
      const estimate = await estimateSquares(position, options.signal);
      await this.#countOrOffer(estimate, options, 'It can be finished', show);
    });
  }

  /** A large board that came ready solved waits to be asked, as its number takes seconds. */
  identify(columns: number[], asked: boolean): void {
    const sentence = 'No queen attacks another.';
    this.say({ sentence });
    if (columns.length > MAX_LISTED_SIZE) return;
    if (columns.length > MAX_QUICKLY_LISTED_SIZE && !asked) {
      this.say({ sentence, offer: ['Find its number', this.identify.bind(this, columns, true)] });
      return;
    }
    this.#view.task.run('Finding its number', async ({ signal, onProgress }) => {
      const { number, total, uniqueNumber, uniqueTotal } = await identifySolution(columns, {
        signal,
        onProgress: (fraction) => onProgress({ fraction }),
      });
      signal.throwIfAborted();
      const family =
        uniqueTotal > 1n
          ? `, and number ${formatNumber(uniqueNumber)} of the ${formatNumber(uniqueTotal)} genuinely different ones`
          : '';
      const { showSolution } = this.#view;
      this.say({
        sentence: `This is solution ${formatNumber(number)} of ${formatNumber(total)}${family}.`,
        offer: showSolution && ['See its relatives', showSolution.bind(null, number)],
      });
    });
  }

  #follow({ kind, square }: Hint): void {
    this.#view.games.toggle(
      kind === 'crossOut' || kind === 'wrongCross' ? 'crosses' : 'moves',
      square,
    );
  }

  /** Another question may have cut the numbers short. Quick ones follow its answer, in silence. */
  async #resumeSquares(options: TaskOptions): Promise<void> {
    if (!this.numbering || this.advice.through) return;
    const estimate = await estimateSquares(this.#view.game.position, options.signal);
    if ((await estimate.seconds(options.signal)) >= LONG_SECONDS) return;
    const { through } = await estimate.start(options);
    this.say({ ...this.advice, through });
  }

  async #solve(position: Position, options: TaskOptions): Promise<number[] | undefined> {
    return (await ask(options, (solver, report) => solver.someSolutions(position, 1, report)))[0];
  }

  /** Runs a quick count at once. Of a long one it gives the cost, and an offer to start. */
  async #countOrOffer<T>(
    estimate: CostEstimate<T>,
    options: TaskOptions,
    opening: string,
    show: (result: T) => void,
  ): Promise<void> {
    const { task, game } = this.#view;
    const { maxCount } = this.#view.state;
    const count = async (given: TaskOptions): Promise<void> => {
      const result = await estimate.start({ ...given, engine: 'cpu' });
      if (!given.signal.aborted) show(result);
    };
    const seconds = await estimate.seconds(options.signal);
    options.signal.throwIfAborted();
    if (seconds < LONG_SECONDS) return count(options);
    const ways =
      estimate.solutions >= 1 ? `${opening}, in roughly ${roughly(estimate.solutions)} ways.` : '';
    const goAhead = (): void => {
      this.say({ sentence: ways });
      task.run('Counting', count);
    };
    // The host page's limit, if it has set one.
    const allowed = game.challenge.size <= maxCount || maxCount === MAX_COUNT_SIZE;
    this.say({
      sentence: `${ways} An exact count would take ${formatEstimate(seconds)}.`,
      offer: allowed ? ['Count anyway', goAhead] : undefined,
    });
  }
}
