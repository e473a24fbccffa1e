import { expect, test } from 'vitest';

import { publishedTotal } from '../../web/clients/count/published.ts';
import { roundedEstimate } from '../../web/views/count/approximation.ts';
import { shippedSearch } from '../support/kernel.ts';

const kernel = await shippedSearch();

test('the stated error covers the published counts as often as it claims', () => {
  const errorsOff = [20, 21, 22, 23, 24, 25, 26, 27].flatMap((size) =>
    Array.from({ length: 25 }, (_, seed) => {
      const found = kernel.sharpened(
        { samples: 0, value: 0, squares: 0 },
        size,
        100 * size + seed,
        25,
      );
      return Math.abs(found.value - Number(publishedTotal(size))) / kernel.standardError(found);
    }),
  );
  const within = (errors: number) => errorsOff.filter((off) => off < errors).length / 200;
  expect(Math.abs(within(1) - 0.68)).toBeLessThan(0.08);
  expect(Math.abs(within(2) - 0.95)).toBeLessThan(0.045);
}, 60_000);

test.each([
  [2.5621e18, 1.61e16, '2.56', 18, 0.63],
  [2.4879e117, 1.06e116, '2.5', 117, 4.3],
  [9.9996e20, 2e18, '1.00', 21, 0.2],
])(
  '%d ± %d is shown in the digits that mean something',
  (value, error, digits, exponent, percent) => {
    expect(roundedEstimate({ value, error })).toEqual({ digits, exponent, percent });
  },
);
