// What a reload keeps of the checker: one text, and the exercise. Several files are opened again.
import type { Expectation, ReadOptions } from '../../../worker/play/positions.ts';
import { BLANK, next, textOf, type CheckState } from './state.ts';
import { WORDS } from './words.ts';

/** A tab's storage holds a few million characters, for all of its site. */
export const LONGEST_TEXT_KEPT = 1_000_000;

export interface Kept {
  readonly text: string;
  readonly source: string;
  readonly options: ReadOptions;
  readonly expect: Expectation | undefined;
  readonly given: string;
}

/** The size is kept as one of the options. */
export function toKept(state: CheckState, size: number | undefined): Kept {
  const text = textOf(state).length > LONGEST_TEXT_KEPT ? '' : textOf(state);
  const { name = '', choices } = (text && state.answers[0]) || {};
  const { expect, given } = state.form;
  return { text, source: name, options: { ...choices, size }, expect, given };
}

/** What was stored may have been damaged. */
export function fromKept(kept: Partial<Kept> | undefined): CheckState {
  if (typeof kept?.text !== 'string') return BLANK;
  const { size, ...choices } = { ...kept.options };
  const form = {
    expect: Object.hasOwn(WORDS.expectations, kept.expect ?? '') ? kept.expect : undefined,
    size: String(size ?? ''),
    given: String(kept.given ?? ''),
  };
  if (kept.text === '') return { ...BLANK, form };
  const name = String(kept.source ?? '');
  const loaded = next({ ...BLANK, form }, { type: 'text', text: kept.text, name });
  return next(loaded, { type: 'choice', change: choices });
}
