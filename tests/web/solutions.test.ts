// The shipped WebAssembly's solutions, against a naive search and the published totals.
import { expect, test } from 'vitest';

import { PUBLISHED_TOTALS } from '../../web/clients/count/published.ts';
import { MAX_LISTED_SIZE } from '../../web/runtime/limits.ts';
import solutionsService, { type Slice } from '../../web/worker/core/solutions.ts';
import { shippedCore } from '../support/kernel.ts';

const kernel = await shippedCore();
const service = solutionsService(kernel);

function finish<T>(ask: () => Slice<T>): T {
  for (;;) {
    const slice = ask();
    if ('answer' in slice) return slice.answer;
  }
}

function naive(n: number, above: number[] = []): number[][] {
  if (above.length === n) return [above];
  return Array.from({ length: n }, (_, index) => index + 1)
    .filter((column) =>
      above.every((at, row) => ![0, above.length - row].includes(Math.abs(at - column))),
    )
    .flatMap((column) => naive(n, [...above, column]));
}

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])('lists size %i as a naive search does', (n) => {
  expect(finish(() => service.page(n, false, 1, 400))).toEqual(naive(n));
});

test('counts the published totals at every size that it lists', () => {
  const sizes = Array.from({ length: MAX_LISTED_SIZE }, (_, index) => index + 1);
  const totals = sizes.map((n) => finish(() => service.census(n)).all);
  expect(totals).toEqual(PUBLISHED_TOTALS.slice(0, 16));
}, 60_000);

// The totals come from the counter and the lists from a search, so each checks the other.
test.each([false, true])(
  'the list for size 14 ends at its total (unique: %s)',
  (unique) => {
    const total = unique ? 45_752 : 365_596;
    const [middle = []] = finish(() => service.page(14, unique, total / 2, 1));
    expect(finish(() => service.numberOf(middle, unique))).toBe(total / 2);
    const tail = finish(() => service.page(14, unique, total - 1, 5));
    expect(tail.map((list) => finish(() => service.numberOf(list, unique)))).toEqual([
      total - 1,
      total,
    ]);
    if (!unique) {
      const firsts = finish(() => service.page(14, false, total / 2, 2)).map(([column]) => column);
      expect(firsts).toEqual([7, 8]);
    }
  },
  60_000,
);
