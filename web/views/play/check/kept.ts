// What a reload keeps of the checker: one text, and the exercise. Several files are opened again.
import * as v from 'valibot';

import { MAX_LARGE_SIZE } from '../../../runtime/limits.ts';
import { wholeUpTo } from '../../../runtime/storage.ts';
import { EXPECTATIONS } from '../../../worker/play/positions.ts';
import { BLANK, next, textOf, type CheckState } from './state.ts';

/** A tab's storage holds a few million characters, for all of its site. */
export const LONGEST_TEXT_KEPT = 1_000_000;

const ANSWER = v.optional(wholeUpTo(1));

export const KEPT = v.object({
  text: v.string(),
  source: v.fallback(v.string(), ''),
  options: v.fallback(
    v.object({
      size: v.optional(wholeUpTo(MAX_LARGE_SIZE)),
      origin: ANSWER,
      mark: ANSWER,
      order: ANSWER,
      doubtful: ANSWER,
    }),
    {},
  ),
  expect: v.fallback(v.optional(v.picklist(EXPECTATIONS)), undefined),
  given: v.fallback(v.string(), ''),
});

type Kept = v.InferOutput<typeof KEPT>;

/** The size is kept as one of the options. */
export function toKept(state: CheckState, size: number | undefined): Kept {
  const text = textOf(state).length > LONGEST_TEXT_KEPT ? '' : textOf(state);
  const { name = '', choices } = (text && state.answers[0]) || {};
  const { expect, given } = state.form;
  return { text, source: name, options: { ...choices, size }, expect, given };
}

export function fromKept(kept: Kept | undefined): CheckState {
  if (!kept) return BLANK;
  const { text, source, expect, given } = kept;
  const { size, ...choices } = kept.options;
  const form = { expect, size: String(size ?? ''), given };
  if (text === '') return { ...BLANK, form };
  const loaded = next({ ...BLANK, form }, { type: 'text', text, name: source });
  return next(loaded, { type: 'choice', change: choices });
}
