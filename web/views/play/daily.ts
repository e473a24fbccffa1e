// Today's challenge: which day it is, and the streak.
import type { Score } from './game.ts';

export const DAY_MS = 86_400_000;

/** The latest day that was solved, how, and the days in a row up to it. */
export interface DailyResult extends Score {
  readonly day: number;
  readonly streak: number;
}

/** The reader's calendar date at a time, in days from 1 January 1970. */
export function dayOf(time: number): number {
  const date = new Date(time);
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

/**
 * Whether solving a day's challenge would add to the streak. That is so once, and until the end of
 * the next day. A result from further ahead than a time zone explains was made by a wrong clock.
 */
export function stillCounts(day: number, latest: DailyResult | undefined, today: number): boolean {
  return day >= today - 1 && !(latest && latest.day >= day && latest.day <= today + 1);
}

export function resultOf(
  day: number,
  { elapsedMs, hints }: Score,
  latest?: DailyResult,
): DailyResult {
  return { day, streak: latest?.day === day - 1 ? latest.streak + 1 : 1, elapsedMs, hints };
}

/** 0 unless there is a streak that the day's challenge could add to, or has. */
export function streakAt(day: number, latest: DailyResult | undefined): number {
  return latest && [0, 1].includes(day - latest.day) ? latest.streak : 0;
}
