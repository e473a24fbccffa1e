// Positions from script. docs/api.md is the reference.
import type { Finding } from '../../build/wasm/play.cjs';
import { estimateTotal, type CompletionOptions } from '../clients/completions.ts';
import { checkOptions } from '../clients/count/options.ts';
import { findLargeSolution } from '../clients/large.ts';
import { ask } from '../clients/solver.ts';
import { checkWhole, MAX_LARGE_SIZE, MAX_SEED, MAX_SIZE } from '../runtime/limits.ts';
import { loadPlay } from '../runtime/modules.ts';
import { emptyBoard } from '../state/position.ts';
import { DEFAULTS } from '../state/state.ts';
import { checkNames } from './option-names.ts';
import {
  beyondDoubt,
  POSITION_OPTIONS,
  positionIn,
  readOptions,
  type CheckOptions,
  type PositionOptions,
} from './reading.ts';

export type { SearchProgress } from '../worker/play/positions.ts';
export type { CheckOptions, PositionOptions };

interface Verdict {
  /** One board is a solution; a list has nothing wrong, repeated or missing. */
  readonly ok: boolean;
  readonly n: number;
  /** How the text was read, in words. */
  readonly reading: string;
}

export interface BoardVerdict extends Verdict {
  readonly kind: 'board';
  readonly queens: number;
  /** Such as "a1 and h1 share a row". Above size 32, only the first 20. */
  readonly clashes: string[];
}

export interface ListVerdict extends Verdict {
  readonly kind: 'list';
  readonly boards: number;
  /** Boards and lines are counted from 1. */
  readonly wrong: { board: number; line: number; reason: string }[];
  readonly repeated: { board: number; line: number; reason: string }[];
  /**
   * `text` is the board as the checked text would have it. Null where they are not looked for: above
   * size 14, and if one solution is expected.
   */
  readonly missing: { number: number; columns: number[]; text: string }[] | null;
}

export interface SolveOptions extends PositionOptions {
  /** For the empty board: find a solution by chance and repair. Above size 32 it is 1 by default. */
  readonly seed?: number | undefined;
  /** For the empty board: give the regular solution, by a formula. */
  readonly staircase?: boolean | undefined;
}

/** One way to finish the position, as each row's column from 1, or null if there is none. */
export async function solve(text: string, options: SolveOptions = {}): Promise<number[] | null> {
  checkNames(options, [...POSITION_OPTIONS, 'seed', 'staircase']);
  const { n = 0, seed, staircase = false, signal } = options;
  const blank = typeof text === 'string' && text.trim() === '' && options.n !== undefined;
  const chosen = seed !== undefined || staircase;
  if (chosen && !blank) {
    throw new RangeError('“seed” and “staircase” are for the empty board: give “n” and no text.');
  }
  if (blank) checkWhole(n, 'The size', 1, MAX_LARGE_SIZE);
  if (blank && (chosen || n > MAX_SIZE)) {
    checkWhole(seed ?? DEFAULTS.seed, 'The seed', 0, MAX_SEED);
    const { columns } = await findLargeSolution(
      { n, seed: seed ?? DEFAULTS.seed, staircase },
      signal,
    );
    return columns.length > 0 ? Array.from(columns) : null;
  }
  const position = blank ? emptyBoard(n) : await positionIn(text, options);
  const found = await ask(options, (solver, report) => solver.someSolutions(position, 1, report));
  return found[0] ?? null;
}

/** The number of ways to finish the position. */
export async function countCompletions(
  text: string,
  options: PositionOptions & CompletionOptions = {},
): Promise<bigint> {
  checkNames(options, [...POSITION_OPTIONS, 'workers', 'engine']);
  checkOptions(options);
  return (await estimateTotal(await positionIn(text, options), options.signal)).start(options);
}

/** Marks one board, or a list of them. */
export async function check(
  text: string,
  options: CheckOptions = {},
): Promise<BoardVerdict | ListVerdict> {
  checkNames(options, [...POSITION_OPTIONS, 'expect']);
  const settings = await readOptions(text, options);
  const everyFinding = 2 ** 31;
  const { position, summary, boards, list, large } = beyondDoubt(
    await ask(options, (solver) => solver.check(text, settings, everyFinding)),
  );
  if (large) {
    const { solved: ok, size: n, queens, firstClashes: clashes } = large;
    return { kind: 'board', ok, n, reading: summary, queens, clashes };
  }
  const about = { n: position.size, reading: summary };
  if (!list) {
    const { solved, clashes } = (await loadPlay()).review(position);
    const named = clashes.map((clash) => clash.text);
    return { kind: 'board', ok: solved, ...about, queens: position.queens.length, clashes: named };
  }
  const located = ({ number, line, remark }: Finding) => ({ board: number, line, reason: remark });
  const listed = ({ number, columns, remark }: Finding) => ({ number, columns, text: remark });
  return {
    kind: 'list',
    ok: list.flawless,
    ...about,
    boards,
    wrong: list.wrong.first.map(located),
    repeated: list.repeated.first.map(located),
    missing: list.compared ? list.missing.first.map(listed) : null,
  };
}
