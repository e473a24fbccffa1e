import { expect, test, vi } from 'vitest';

import { BY_COLOURS, BY_HALVES, totalPlan } from '../../web/runtime/ledger.ts';
import { unwrap } from '../../web/runtime/message.ts';
import { shippedCore, shippedHalves } from '../support/kernel.ts';

// A counter takes all its memory when it is made, and WebAssembly's memory never shrinks.
test.for(
  [BY_COLOURS, BY_HALVES].flatMap((name) => [
    { name, sizes: [14, 18, 20], megabytes: 32 },
    { name, sizes: [28], megabytes: 256 },
    { name, sizes: [20, 22, 24, 28], megabytes: 256 },
  ]),
)(
  'a worker that counts $sizes by $name stays under $megabytes MB',
  async ({ name, sizes, megabytes }) => {
    const instantiate = vi.spyOn(WebAssembly, 'instantiate');
    const kernel = await (name === BY_HALVES ? shippedHalves() : shippedCore());
    const { exports } = (await instantiate.mock.results.at(-1)?.value) as WebAssembly.Instance;
    const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);

    expect(kernel.counterPassesSelfCheck()).toBe(true);
    for (const size of sizes) unwrap(kernel.createCounter(totalPlan(size, name))).delete();
    expect(memory?.buffer.byteLength).toBeLessThan(megabytes * 1e6);
  },
);
