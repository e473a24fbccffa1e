// Reads the exercise from its form.
import { MAX_LARGE_SIZE } from '../../../runtime/limits.ts';
import type { Play } from '../../../runtime/modules.ts';
import { readWholeNumber } from '../../../state/numbers.ts';
import type { Exercise } from '../../../worker/play/positions.ts';
import { isClass, type CheckState } from './state.ts';
import { WORDS } from './words.ts';

export interface FormReading {
  readonly size?: number | undefined;
  readonly exercise: Exercise;
  /** Nothing is marked while there is one. Without a `field`, something is yet to be filled in. */
  readonly fault?: { readonly field?: 'size' | 'given'; readonly message: string };
}

export function readForm(state: CheckState, rules: Pick<Play, 'readGiven'>): FormReading {
  const { form } = state;
  const { value: size, error } = form.size.trim()
    ? readWholeNumber(form.size, WORDS.theSize, 1, MAX_LARGE_SIZE)
    : {};
  if (error) return { exercise: {}, fault: { field: 'size', message: error } };
  const given = form.given.trim() ? rules.readGiven(form.given, size ?? 0) : undefined;
  if (given?.error) return { size, exercise: {}, fault: { field: 'given', message: given.error } };
  const exercise = { expect: form.expect, given: given?.position };
  // Left to itself, each file would be held to the exercise that it happens to answer.
  const undecided = isClass(state) && !(form.expect && (size ?? given));
  return { size, exercise, ...(undecided && { fault: { message: WORDS.nameTheExercise } }) };
}
