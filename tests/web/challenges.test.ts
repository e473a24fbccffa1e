// Seeds and days keep their challenges in every release, so these values never change.
import { createHash } from 'node:crypto';

import { expect, test } from 'vitest';

import { formatClock } from '../../web/ui/times.ts';
import { shippedPlay } from '../support/kernel.ts';

const kernel = await shippedPlay();
const LEVELS = ['easy', 'medium', 'hard'] as const;
const MONDAY = Date.UTC(2026, 11, 28) / 86_400_000;

function digest(lines: string[]): string {
  return createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16);
}

test('a size, a level and a seed keep their challenge', () => {
  const fens = Array.from({ length: 29 }, (_, index) =>
    LEVELS.map((level) => kernel.writeFen(kernel.challengeAtLevel(4 + index, level, index))),
  );
  expect(kernel.writeFen(kernel.challengeAtLevel(8, 'medium', 1))).toBe(
    '6Q1/8/8/#7/8/8/3#4/#####2#',
  );
  expect(digest(fens.flat())).toBe('724350039e90c43e');
});

test('each day keeps its challenge, and a week gets harder', () => {
  const year = Array.from({ length: 364 }, (_, day) => kernel.dailyChallenge(MONDAY + day));
  const week = ['easy 7', 'easy 8', 'medium 7', 'medium 8', 'medium 9', 'hard 8', 'hard 10'];
  expect(year.map((day) => `${kernel.levelOf(day)} ${day.size}`)).toEqual(
    year.map((_, day) => week[day % 7]),
  );
  const fens = year.map((day) => kernel.writeFen(day));
  expect(new Set(fens).size).toBeGreaterThan(360);
  expect(digest(fens)).toBe('72eb2e4cc8fc9cc9');
});

test('a clock shows hours only when it has some', () => {
  expect([0, 7999, 750_000, 3_729_000].map(formatClock)).toEqual([
    '0:00',
    '0:07',
    '12:30',
    '1:02:09',
  ]);
});
