import { expect, test, vi } from 'vitest';

import { totalPlan, unwrap } from '../../web/runtime/ledger.ts';
import { shippedCore } from '../support/kernel.ts';

// A counter takes all its memory when it is made, and WebAssembly's memory never shrinks.
test.for([
  { sizes: [14, 18, 20], megabytes: 32 },
  { sizes: [28], megabytes: 256 },
  { sizes: [20, 22, 24, 28], megabytes: 256 },
])('a worker that counts $sizes stays under $megabytes MB', async ({ sizes, megabytes }) => {
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  const kernel = await shippedCore();
  const { exports } = (await instantiate.mock.results.at(-1)?.value) as WebAssembly.Instance;
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);

  expect(kernel.counterPassesSelfCheck()).toBe(true);
  for (const size of sizes) unwrap(kernel.createCounter(totalPlan(size))).delete();
  expect(memory?.buffer.byteLength).toBeLessThan(megabytes * 1e6);
});
