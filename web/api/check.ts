// Marking answers from script. docs/api.md is the reference.
import type { PlacedBoard, Position, Verdict } from '../../build/wasm/play.cjs';
import { ask, isTooLarge } from '../clients/solver.ts';
import { loadPlay } from '../runtime/modules.ts';
import { EXPECTATIONS, type Expectation } from '../worker/play/positions.ts';
import { checkNames } from './option-names.ts';
import { beyondDoubt, POSITION_OPTIONS, readOptions, type PositionOptions } from './reading.ts';

export interface CheckOptions extends PositionOptions {
  /** What the text should hold. Unless given: `one` for a single board, `all` for more. */
  readonly expect?: Expectation | undefined;
  /** The position that was set. An answer must keep its queens and avoid its blocked squares. */
  readonly given?: string | undefined;
}

/** Boards and lines are counted from 1. */
interface Finding {
  board: number;
  line: number;
  reason: string;
}

/** The fields of `queens check --json`. */
interface AnyVerdict {
  /** Nothing is wrong, repeated or missing. */
  readonly ok: boolean;
  readonly n: number;
  readonly expect: Expectation;
  /** How the text was read, in words. */
  readonly reading: string;
  /** The boards that were marked. Each is right, wrong or repeated. */
  readonly boards: number;
  readonly right: number;
  readonly wrong: Finding[];
  readonly repeated: Finding[];
  /** Whether none is missing. Null unless `all` or `unique` is expected, as are the next two. */
  readonly complete: boolean | null;
  /** In decimal, so that a verdict is plain JSON. Null too if there are too many to count. */
  readonly missingCount: string | null;
  /** `text` is the board as the checked text would have it. Null too above size 14. */
  readonly missing: { number: number; columns: number[]; text: string }[] | null;
}

export interface BoardVerdict extends AnyVerdict {
  readonly kind: 'board';
  readonly queens: number;
  /** Such as "a1 and h1 share a row". Above size 32, only the first 20. */
  readonly clashes: string[];
  readonly clashCount: number;
}

export interface ListVerdict extends AnyVerdict {
  readonly kind: 'list';
}

const EVERY_FINDING = 2 ** 31 - 1;

async function givenIn({ given, n = 0 }: CheckOptions): Promise<Position | undefined> {
  if (given === undefined) return undefined;
  if (typeof given !== 'string') throw new TypeError('The option “given” must be a text.');
  const rules = await loadPlay();
  const reading = isTooLarge(given, rules) ? undefined : rules.readGiven(given, n);
  if (reading && !reading.error) return reading.position;
  const cause = (reading?.error ?? rules.textTooLarge())?.english;
  throw new SyntaxError(`The option “given” cannot be used. ${cause}`);
}

function worded(verdict: Verdict): BoardVerdict | ListVerdict {
  const { single, missing } = verdict;
  const finding = ({ board, reason }: { board: PlacedBoard; reason: string }): Finding => ({
    board: board.number,
    line: board.line,
    reason,
  });
  const fields: AnyVerdict = {
    ok: verdict.passes,
    n: verdict.size,
    expect: verdict.expected,
    reading: verdict.account,
    boards: verdict.marked,
    right: verdict.right,
    wrong: verdict.firstWrong.map(finding),
    repeated: verdict.firstRepeated.map(finding),
    complete: missing?.none ?? null,
    missingCount: missing?.count?.toString() ?? null,
    missing: missing?.listed
      ? missing.first.map(({ number, columns, text }) => ({ number, columns, text }))
      : null,
  };
  if (!single) return { kind: 'list', ...fields };
  return { kind: 'board', ...fields, ...single, clashes: single.clashes.map(({ text }) => text) };
}

/** Marks one board, or a list of them. */
export async function check(
  text: string,
  options: CheckOptions = {},
): Promise<BoardVerdict | ListVerdict> {
  checkNames(options, [...POSITION_OPTIONS, 'expect', 'given']);
  const { expect } = options;
  if (expect !== undefined && !EXPECTATIONS.includes(expect)) {
    throw new RangeError('The option “expect” must be "one", "all", "unique" or "last".');
  }
  const settings = await readOptions(text, options);
  const exercise = { expect, given: await givenIn(options) };
  const { verdict } = beyondDoubt(
    await ask(options, (solver) => solver.check(text, settings, exercise, EVERY_FINDING)),
  );
  if (!verdict) throw new Error('The text was read, but not marked.');
  return worded(verdict);
}
