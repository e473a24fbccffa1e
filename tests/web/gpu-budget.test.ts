// How rounds and batches are sized, against made-up GPUs.
import { describe, expect, test } from 'vitest';

import { BatchSizer } from '../../web/clients/gpu/batch-sizer.ts';
import { Budget, LEAST_COST } from '../../web/worker/gpu/budget.ts';

const MOST = 2 ** 26;

/** The times of forty full rounds. */
function rounds(budget: Budget, msOf: (cost: number) => number, keysPerCost = 1): number[] {
  return Array.from({ length: 40 }, () => {
    const { cost } = budget;
    budget.record({ cost, ms: msOf(cost), fullness: (cost * keysPerCost) / MOST });
    return msOf(cost);
  });
}

describe('rounds', () => {
  test.each([1, 2])('settle at tens of milliseconds when time grows as size^%i', (power) => {
    const times = rounds(new Budget(MOST), (cost) => (cost / LEAST_COST) ** power);
    expect(Math.max(...times)).toBeLessThan(41);
    expect(times.at(-1)).toBeGreaterThan(39);
  });

  test('shrink at once when the GPU slows down, but not for a short last round', () => {
    const budget = new Budget(MOST);
    rounds(budget, (cost) => cost / 2e5);
    const { cost } = budget;
    budget.record({ cost: 1000, ms: 5, fullness: 0 });
    expect(budget.cost).toBe(cost);
    budget.record({ cost, ms: 160, fullness: 0.1 });
    expect(budget.cost).toBe(cost / 4);
  });

  test('fit the buffers even when there are three times the keys expected', () => {
    const budget = new Budget(MOST);
    rounds(budget, () => 1, 3);
    expect((3 * budget.cost) / MOST).toBeCloseTo(0.7);
    const { cost } = budget;
    budget.record({ cost, ms: 1, fullness: 1.4 });
    expect(budget.cost).toBe(cost / 2);
  });
});

describe('batches', () => {
  test('grow to half a second, or to outlast a slow check', () => {
    const sizer = new BatchSizer();
    const settle = (checkSeconds: number): number => {
      for (let i = 0; i < 9; i++)
        sizer.record(sizer.batchUnits, sizer.batchUnits / 1024, checkSeconds);
      return sizer.batchUnits;
    };
    expect([settle(0.01), settle(1), settle(60)]).toEqual([512, 2048, 4096]);
  });

  test('show a GPU to be slow only after its trial', () => {
    const sizer = new BatchSizer();
    sizer.record(10, 1, 0);
    expect(sizer.provesSlowerThan(100)).toBe(false);
    sizer.record(190, 1.5, 0);
    expect([sizer.provesSlowerThan(100), sizer.provesSlowerThan(50)]).toEqual([true, false]);
  });
});
