// The player's choices that outlast a game.
import type { Level } from '../../worker/play/positions.ts';
import { readStored, writeStored } from '../../runtime/storage.ts';
import { LEVEL_LABELS } from './words.ts';

interface Preferences {
  readonly level: Level;
  readonly clock: boolean;
}

export function preferences(): Preferences {
  const { level, clock } = readStored<Preferences>('browser', 'preferences') ?? {};
  return {
    level: level && Object.hasOwn(LEVEL_LABELS, level) ? level : 'easy',
    clock: clock !== false,
  };
}

export function setPreference(change: Partial<Preferences>): void {
  writeStored('browser', 'preferences', { ...preferences(), ...change });
}
