// Small things that are kept in the browser. They are in Web Storage, since a game's clock is saved
// as the page closes, and a write to IndexedDB may not finish then. docs/playing.md has the formats.
import * as v from 'valibot';

/** `tab` lasts as long as the browser's tab, through reloads. */
export type Scope = 'browser' | 'tab';

/** A later format takes new keys, so that an old page never overwrites it. */
const PREFIX = 'peaceful-queens 1 ';

/** What could not be written, as storage is blocked or full. It lasts until the page is closed. */
const unsaved = new Map<string, string>();

function storageOf(scope: Scope): Storage {
  return scope === 'tab' ? sessionStorage : localStorage;
}

/** Undefined if there is no value, or it does not fit the schema. */
export function readStored<Schema extends v.GenericSchema>(
  scope: Scope,
  name: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  try {
    const text = unsaved.get(scope + name) ?? storageOf(scope).getItem(PREFIX + name);
    const result = v.safeParse(schema, JSON.parse(text ?? 'null'));
    return result.success ? result.output : undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(scope: Scope, name: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    storageOf(scope).setItem(PREFIX + name, text);
    unsaved.delete(scope + name);
  } catch {
    unsaved.set(scope + name, text);
  }
}

/** A schema for a list that loses only its damaged items. */
export function soundItems<Item>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  const items = v.array(v.fallback(v.optional(item), undefined));
  return v.pipe(
    items,
    v.transform((all) => all.filter((it) => it !== undefined)),
  );
}

/** A schema for a whole number. */
export function wholeUpTo(max: number, min = 0): v.GenericSchema<unknown, number> {
  return v.custom<number>((it) => Number.isInteger(it) && Number(it) >= min && Number(it) <= max);
}

/** What a tab had open comes back only then. Another page, or another post, starts afresh. */
export function isReload(): boolean {
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return visit?.type === 'reload';
}
