// A merge refuses files that disagree on any block, so it compares engines unit by unit.
import { expect } from 'vitest';

import { totalPlan, unwrap } from '../../web/runtime/ledger.ts';
import countService from '../../web/worker/core/count.ts';
import { shippedCore } from '../support/kernel.ts';
import { test } from './queens.ts';

const kernel = await shippedCore();
const service = countService(kernel);

/** The result file of part 1, counted by the shipped WebAssembly. `error` spoils its first block. */
function countedInWasm(size: number, parts: number, error = 0n) {
  const ledger = unwrap(kernel.createLedger(totalPlan(size), `1/${parts}`));
  const { id = 0, ranges = new Uint32Array() } = ledger.take('cpu', 2 ** 32 - 1) ?? {};
  const { subtotals, cells, seconds } = service.count(totalPlan(size), ranges);
  subtotals[0] = (subtotals[0] ?? 0n) + error;
  expect(ledger.finish(id, subtotals, cells, seconds)).toBe(true);
  const bytes = ledger.write();
  ledger.delete();
  return { name: 'wasm', bytes };
}

test.for([
  { size: 15, parts: 1 },
  { size: 16, parts: 1 },
  { size: 18, parts: 40 },
  { size: 21, parts: 8000 },
  { size: 22, parts: 9000 },
])(
  'every instruction set gives the subtotals of WebAssembly at n=$size',
  async ({ size, parts }, { shell }) => {
    const files = [countedInWasm(size, parts)];
    for (const set of await shell.instructionSets()) {
      const options = `--shard 1/${parts} --instruction-set ${set} --checkpoint ${set}`;
      expect(await shell.run(`queens count ${size} ${options}`)).toMatchObject({ status: 0 });
      files.push({ name: set, bytes: new Uint8Array(shell.bytes(set)) });
    }
    expect(kernel.mergeResultFiles(files)).toHaveProperty('bytes');
  },
);

/** From the kernel of commit 48b582a, which stored its keys whole. */
test.for([
  [24, 12_345, 580_977_432n],
  [25, 12_345, 12_573_160n],
  [26, 408_241, 297_532_928n],
  [28, 6_484_445, 231_940_952n],
] as const)('at n=%d, unit %d has the released subtotal', ([size, unit, subtotal]) => {
  const { subtotals } = service.count(totalPlan(size), Uint32Array.of(unit, unit + 1));
  expect([...subtotals]).toEqual([subtotal]);
});

test('the comparison notices one wrong subtotal', () => {
  const files = [countedInWasm(12, 1), countedInWasm(12, 1, 8n)];
  expect(kernel.mergeResultFiles(files)).toMatch(/disagree/);
});
