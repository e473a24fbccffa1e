// The shaders against the CPU's counter, on Chromium's software adapter.
import type { JSHandle } from '@playwright/test';

import { publishedTotal } from '../../web/clients/count/published.ts';
import { BY_HALVES, totalPlan } from '../../web/runtime/ledger.ts';
import { expect, test } from '../support/browser.ts';
import type { Comparison } from '../support/gpu-harness.ts';
import { openHarness, withSoftwareGpu, type Device } from '../support/gpu.ts';

test.use({ launchOptions: withSoftwareGpu });
test.slow();

const sum = (counts: bigint[]): bigint => counts.reduce((all, count) => all + count, 0n);

/** Agreeing on nothing but zeros would show little. */
function expectEqual({ gpu, cpu }: Comparison, what: string): void {
  expect(gpu, what).toEqual(cpu);
  expect(sum(cpu), what).toBeGreaterThan(0n);
}

for (const sizes of [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], [13], [14]]) {
  test(`every unit of n = ${sizes.join(', ')} equals the CPU’s`, async ({ page }) => {
    const device = await openHarness(page);
    for (const size of sizes) {
      const { gpu, cpu } = await device.evaluate(
        (it, plan) => it.compare(plan),
        totalPlan(size, BY_HALVES),
      );
      expect(gpu, `n=${size}`).toEqual(cpu);
      expect(sum(gpu), `n=${size}`).toBe(publishedTotal(size));
    }
  });
}

/** Sizes and units. These are of the lighter sort, since the software adapter is slow. */
const SAMPLES: [setting: string, granted: boolean, [number, number[]][]][] = [
  [
    'the default limits',
    false,
    [
      [18, [1000, 4000]],
      [19, [2000, 9000]],
      [20, [8000]],
      [21, [90_000]],
      [22, [70_000]],
    ],
  ],
  [
    'the adapter’s limits',
    true,
    [
      [18, [3000]],
      [19, [7000]],
      [20, [24_000]],
      [21, [10_000]],
      [22, [40_000]],
    ],
  ],
];

for (const [setting, granted, samples] of SAMPLES) {
  test(`sampled units of n = 18 to 22 equal the CPU’s, within ${setting}`, async ({ page }) => {
    const device = await openHarness(page, { granted });
    for (const sample of samples) {
      const comparison = await device.evaluate((it, { plan, units }) => it.compare(plan, units), {
        plan: totalPlan(sample[0], BY_HALVES),
        units: sample[1],
      });
      expectEqual(comparison, `n=${sample[0]}`);
    }
  });
}

/**
 * The allowed squares around a solution made of knight's moves. Each row of a half may also use the
 * columns of the rows so many steps on in that half, which leaves the board a single unit.
 */
function aroundSolution(size: number, topSteps: number[], bottomSteps: number[]): number[] {
  const half = size >> 1;
  const queen = (row: number): number => 1 << (row < half ? 2 * row + 1 : 2 * (row - half));
  return Array.from({ length: size }, (_, row) => {
    if (row >= half && row < size - half) return queen(row);
    const [first, steps] = row < half ? [0, topSteps] : [size - half, bottomSteps];
    return steps.reduce((all, step) => all | queen(first + ((row - first + step) % half)), 0);
  });
}

function comparePosition(device: JSHandle<Device>, allowed: number[]): Promise<Comparison> {
  return device.evaluate((it, plan) => it.compare(plan), {
    ...totalPlan(allowed.length, BY_HALVES),
    kind: 'completions' as const,
    allowed: Uint32Array.from(allowed),
  });
}

test('thinned boards up to n = 28 equal the CPU’s', async ({ page }) => {
  const device = await openHarness(page);
  const steps = [0, 1, 2, 4, 5, 7];
  for (const size of [24, 25, 28]) {
    expectEqual(await comparePosition(device, aroundSolution(size, steps, steps)), `n=${size}`);
  }
});

test('a unit too large for one round is counted in pieces', async ({ page }) => {
  const device = await openHarness(page);
  const anywhere = Array.from({ length: 11 }, (_, step) => step);
  const comparison = await comparePosition(device, aroundSolution(22, anywhere, [0, 1, 3]));
  expectEqual(comparison, 'n=22');
  expect(comparison.gpu).toHaveLength(1);
  expect(await device.evaluate((it) => it.piecesCounted())).toBeGreaterThan(1);
});

test('a subtotal carries past 2^32', async ({ page }) => {
  const weight = 1_000_003;
  const device = await openHarness(page, { weight });
  const { gpu, cpu } = await device.evaluate(
    (it, plan) => it.compare(plan, [1000, 4000]),
    totalPlan(18, BY_HALVES),
  );
  expect(sum(gpu)).toBeGreaterThan(4n << 32n);
  expect(gpu).toEqual(cpu.map((subtotal) => subtotal * BigInt(weight)));
});

test('a browser that is slow to read anything back has its delay measured', async ({ page }) => {
  await page.addInitScript(() => {
    const mapAsync = Reflect.get(GPUBuffer.prototype, 'mapAsync');
    GPUBuffer.prototype.mapAsync = async function (...given) {
      await mapAsync.apply(this, given);
      await new Promise((resolve) => setTimeout(resolve, 100));
    };
  });
  const device = await openHarness(page);
  expect(await device.evaluate((it) => it.idleDelay)).toBeGreaterThan(0.09);
  expectEqual(
    await device.evaluate((it, plan) => it.compare(plan), totalPlan(11, BY_HALVES)),
    'n=11',
  );
});
