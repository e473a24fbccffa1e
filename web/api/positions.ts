// Positions from script. docs/api.md is the reference.
import { estimateTotal, type CompletionOptions } from '../clients/completions.ts';
import { checkOptions } from '../clients/count/options.ts';
import { findLargeSolution } from '../clients/large.ts';
import { ask } from '../clients/solver.ts';
import { checkWhole, MAX_LARGE_SIZE, MAX_SEED, MAX_SIZE } from '../runtime/limits.ts';
import { emptyBoard } from '../state/position.ts';
import { DEFAULTS } from '../state/state.ts';
import { checkNames } from './option-names.ts';
import { POSITION_OPTIONS, positionIn, type PositionOptions } from './reading.ts';

export type { SearchProgress } from '../worker/play/positions.ts';
export type { PositionOptions };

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
