import { expect, test } from 'vitest';

import {
  formatNumber,
  formatQuantity,
  parseWholeNumber,
  readWholeNumber,
} from '../../web/state/numbers.ts';

test.each([
  [' 8 ', 8],
  ['08', 8],
  ['+8', 8],
  ['#22', 22],
  ['8.', 8],
  ['8.0', 8],
  ['１２', 12],
  ['14,200', 14_200],
  ['14.200', 14_200],
  ['14 200', 14_200],
  ['14\u202f200', 14_200],
  ['14’200', 14_200],
  ['1,000', 1000],
  ['1,000.00', 1000],
  ['1.000,00', 1000],
  ['14,772,512', 14_772_512],
  ['1,47,72,512', 14_772_512],
])('reads %j as %i', (text, value) => {
  expect(parseWholeNumber(text)).toBe(value);
});

test.each([
  '',
  'abc',
  '-1',
  '8.5',
  '8,5',
  '1,00',
  '1,000,00',
  '1.000.00',
  '1 2',
  '1e3',
  '0x10',
  '1,234.567',
  '0.123',
  '1²',
  '9'.repeat(20),
])('does not guess at %j', (text) => {
  expect(parseWholeNumber(text)).toBeUndefined();
});

test('a refusal gives the range and what was typed', () => {
  expect(readWholeNumber('0', 'The number', 1, 14_200).error).toBe(
    'The number must be a whole number from 1 to 14,200, not “0”.',
  );
  expect(readWholeNumber(' ', 'The size', 1, 16).error).toBe(
    'The size must be a whole number from 1 to 16.',
  );
});

test('writes counts above 2^53 exactly, and the singular for one', () => {
  expect(formatNumber(234907967154122528n)).toBe('234,907,967,154,122,528');
  expect([1n, 0, 2680].map((count) => formatQuantity(count, 'way'))).toEqual([
    '1 way',
    '0 ways',
    '2,680 ways',
  ]);
});
