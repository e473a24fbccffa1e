// The attributes of <n-queens-board>, and how they are read.
import { MAX_SIZE } from '../runtime/limits.ts';
import { readWholeNumber, type Parsed } from './numbers.ts';
import { oneOf, readFlag, THEMES } from './state.ts';

/** What a diagram shows beside its position. */
export interface DiagramOptions {
  /** `true` is `'chess'`: a1 at the bottom left. */
  readonly coordinates?: boolean | 'chess' | 'numbers' | undefined;
  /** Lines along which the queens attack: all of them, or those on these squares. */
  readonly attacks?: boolean | string | undefined;
  /** Whether queens that attack each other are ringed and joined. */
  readonly clashes?: boolean | undefined;
  /** Squares to frame, in any notation. */
  readonly marks?: string | undefined;
  /** For screen readers. By default it lists what is drawn, in English. */
  readonly label?: string | undefined;
}

type Reader = (text: string, what: string) => Parsed<unknown>;

const asText: Reader = (value) => ({ value });
const choice =
  (choices: readonly string[]): Reader =>
  (text, what) =>
    oneOf(choices, text, what);
const flagOr =
  (other: Reader): Reader =>
  (text, what) => {
    const flag = readFlag(text, what);
    return flag.error ? other(text, what) : flag;
  };

const READERS: Record<string, Reader> = {
  position: asText,
  n: (text, what) => readWholeNumber(text, what, 1, MAX_SIZE),
  origin: (text, what) => readWholeNumber(text, what, 0, 1),
  mark: choice(['blocked', 'queen']),
  order: choice(['rows', 'columns']),
  coordinates: flagOr(choice(['chess', 'numbers'])),
  attacks: flagOr(asText),
  clashes: readFlag,
  marks: asText,
  label: asText,
  theme: choice(THEMES),
};

export const DIAGRAM_ATTRIBUTES = Object.keys(READERS);
export const DIAGRAM_FLAGS = ['coordinates', 'attacks', 'clashes'];

/** The options, by the names that `boardSvg` takes. A bad one throws a RangeError. */
export function readDiagram(attribute: (name: string) => string | null): Record<string, unknown> {
  const entries = Object.entries(READERS).flatMap(([name, read]) => {
    const given = attribute(name);
    if (given === null || (given.trim() === '' && !DIAGRAM_FLAGS.includes(name))) return [];
    // As in HTML, a flag's value may be its own name.
    const text = given === name && DIAGRAM_FLAGS.includes(name) ? '' : given;
    const { value, error } = read(text, `The option “${name}”`);
    if (error) throw new RangeError(error);
    return [[name, value] as const];
  });
  return Object.fromEntries(entries);
}
