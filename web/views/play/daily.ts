// Today's challenge: which day it is, the streak, and the result to copy.
import { formatQuantity } from '../../state/numbers.ts';
import type { Game } from './game.ts';
import { readStored, writeStored } from '../../runtime/storage.ts';
import { effortInWords } from './words.ts';

const DAY_MS = 86_400_000;

/** The latest day that was solved, how, and the days in a row up to it. */
export interface DailyResult extends Pick<Game, 'elapsedMs' | 'hints'> {
  readonly day: number;
  readonly streak: number;
}

/** The reader's calendar date, in days from 1 January 1970. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** "Saturday 26 December 2026". */
export function dayInWords(day: number): string {
  const options = { dateStyle: 'full', timeZone: 'UTC' } as const;
  return new Date(day * DAY_MS).toLocaleDateString('en-GB', options).replace(',', '');
}

export function latestResult(): DailyResult | undefined {
  const stored = readStored<DailyResult>('browser', 'daily') ?? {};
  const { day, streak, elapsedMs, hints } = stored;
  return [day, streak, elapsedMs, hints].every(Number.isFinite)
    ? (stored as DailyResult)
    : undefined;
}

/** Only the first time that a day is solved counts. */
export function recordDay(day: number, { elapsedMs, hints }: Game): void {
  const latest = latestResult();
  if (latest && latest.day >= day && latest.day <= today() + 1) return;
  const streak = latest?.day === day - 1 ? latest.streak + 1 : 1;
  writeStored<DailyResult>('browser', 'daily', {
    day,
    streak,
    elapsedMs: Math.round(elapsedMs),
    hints,
  });
}

/** Empty unless there is a streak that the day's challenge could add to, or has. */
export function streakInWords(day: number): string {
  const latest = latestResult();
  return latest && day - latest.day <= 1 ? `Streak: ${formatQuantity(latest.streak, 'day')}.` : '';
}

export function resultText(result: DailyResult, level: string, link: string | undefined): string {
  const lines = [
    `Peaceful Queens, ${dayInWords(result.day)} (${level})`,
    `Solved ${effortInWords(result)}. ${streakInWords(result.day)}`,
    link,
  ];
  return lines.filter(Boolean).join('\n');
}
