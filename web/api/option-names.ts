// A misspelt option must not pass for one that was left out.
import { nearestName } from '../state/misspellings.ts';

/** Throws unless `options` is an object that has no names but these. */
export function checkNames<Options extends object>(
  options: Options,
  names: readonly (keyof Options & string)[],
): void {
  if (Object(options) !== options) throw new TypeError('The options must be given as an object.');
  const stranger = Object.keys(options).find((name) => !names.some((ours) => ours === name));
  if (stranger === undefined) return;
  const nearest = nearestName(stranger, names).name;
  throw new RangeError(
    `There is no option “${stranger}”. The nearest is “${nearest}”, of ${names.join(', ')}.`,
  );
}
