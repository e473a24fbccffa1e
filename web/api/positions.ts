// Positions from script. docs/api.md is the reference.
import type { Finding } from '../../build/wasm/play.cjs';
import { estimateTotal, type CompletionOptions } from '../clients/completions.ts';
import { checkOptions } from '../clients/count/options.ts';
import { ask, randomSeed } from '../clients/solver.ts';
import { checkWhole, MAX_SEED, MAX_SIZE } from '../runtime/limits.ts';
import { loadPlay } from '../runtime/modules.ts';
import {
  beyondDoubt,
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
  /** Such as "a1 and h1 share a row". */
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

/** One way to finish the position, as each row's column from 1, or null if there is none. */
export async function solve(text: string, options: PositionOptions = {}): Promise<number[] | null> {
  const position = await positionIn(text, options);
  const found = await ask(options, (solver, report) => solver.someSolutions(position, 1, report));
  return found[0] ?? null;
}

/** The number of ways to finish the position. */
export async function countCompletions(
  text: string,
  options: PositionOptions & CompletionOptions = {},
): Promise<bigint> {
  checkOptions(options);
  return (await estimateTotal(await positionIn(text, options), options.signal)).start(options);
}

/** Marks one board, or a list of them. */
export async function check(
  text: string,
  options: CheckOptions = {},
): Promise<BoardVerdict | ListVerdict> {
  const settings = await readOptions(text, options);
  const everyFinding = 2 ** 31;
  const { position, summary, boards, list } = beyondDoubt(
    await ask(options, (solver) => solver.check(text, settings, everyFinding)),
  );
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

/** A position with exactly one solution, as text. The same size and seed give the same one. */
export async function challenge(
  n: number,
  { seed = randomSeed(), signal }: { readonly seed?: number; readonly signal?: AbortSignal } = {},
): Promise<string> {
  const kernel = await loadPlay();
  checkWhole(n, 'The size', kernel.minChallengeSize(), MAX_SIZE);
  checkWhole(seed, 'The seed', 0, MAX_SEED);
  return kernel.writeFen(await ask({ signal }, (solver) => solver.freshChallenge(n, seed)));
}
