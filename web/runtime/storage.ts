// Small things that are kept in the browser. They are in Web Storage, since a game's clock is saved
// as the page closes, and a write to IndexedDB may not finish then. docs/playing.md has the formats.

/** `tab` lasts as long as the browser's tab, through reloads. */
type Scope = 'browser' | 'tab';

/** A later format takes new keys, so that an old page never overwrites it. */
const PREFIX = 'peaceful-queens 1 ';

/** What could not be written, as storage is blocked or full. It lasts until the page is closed. */
const unsaved = new Map<string, string>();

function storageOf(scope: Scope): Storage {
  return scope === 'tab' ? sessionStorage : localStorage;
}

/** The value may have been damaged, so callers check what they use. */
export function readStored<T>(scope: Scope, name: string): Partial<T> | undefined {
  try {
    const text = unsaved.get(scope + name) ?? storageOf(scope).getItem(PREFIX + name);
    return (JSON.parse(text ?? 'null') as Partial<T> | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored<T>(scope: Scope, name: string, value: T): void {
  const text = JSON.stringify(value);
  try {
    storageOf(scope).setItem(PREFIX + name, text);
    unsaved.delete(scope + name);
  } catch {
    unsaved.set(scope + name, text);
  }
}
