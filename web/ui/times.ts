// Lengths of time, measured and estimated.

import { WORDS } from './words.ts';

/** Each unit's seconds, and the amount of it at which the next one takes over. */
const UNITS = [
  { name: 'second', seconds: 1, until: 60 },
  { name: 'minute', seconds: 60, until: 90 },
  { name: 'hour', seconds: 3600, until: 48 },
  { name: 'day', seconds: 86_400, until: 730 },
] as const;
const YEAR = { name: 'year', seconds: 31_557_600 } as const;

function unitFor(seconds: number): (typeof UNITS)[number] | typeof YEAR {
  return UNITS.find((unit) => Math.round(seconds / unit.seconds) < unit.until) ?? YEAR;
}

function twoFigures(value: number): number {
  return Number(value.toPrecision(2));
}

/** A measured time: "<1 ms", "38 ms", "2.5 s", "14 min". */
export function formatTime(ms: number): string {
  if (ms < 1) return WORDS.instant;
  if (ms < 999.5) return WORDS.milliseconds(Math.round(ms));
  const unit = unitFor(ms / 1000);
  return WORDS.measured(twoFigures(ms / 1000 / unit.seconds), unit.name);
}

/** As a clock shows it: "0:07", "12:30", "1:02:09". */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  return parts
    .slice(parts[0] ? 0 : 1)
    .map((part, at) => String(part).padStart(at ? 2 : 1, '0'))
    .join(':');
}

/** An estimate: "under a second", "about 3 minutes". */
export function formatEstimate(seconds: number): string {
  if (seconds < 1) return WORDS.underASecond;
  const unit = unitFor(seconds);
  return WORDS.estimated(twoFigures(Math.round(seconds / unit.seconds)), unit.name);
}
