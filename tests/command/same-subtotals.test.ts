// A merge refuses files that disagree on any block, so it compares engines unit by unit.
import { expect } from 'vitest';

import { BY_COLOURS, BY_HALVES, totalPlan, type PlanSpec } from '../../web/runtime/ledger.ts';
import { unwrap } from '../../web/runtime/message.ts';
import countService from '../../web/worker/shared/count.ts';
import { shippedCore, shippedHalves, shippedMerger } from '../support/kernel.ts';
import { test } from './queens.ts';

const kernel = await shippedCore();
const merger = await shippedMerger();
const [byColours, byHalves] = [countService(kernel), countService(await shippedHalves())];

/** The result file of part 1, counted by the shipped WebAssembly. `error` spoils its first block. */
function countedInWasm(plan: PlanSpec, parts: number, error = 0n) {
  const service = plan.name === BY_HALVES ? byHalves : byColours;
  const ledger = unwrap(kernel.createLedger(plan, `1/${parts}`));
  const { id = 0, ranges = new Uint32Array() } = ledger.take('cpu', 2 ** 32 - 1) ?? {};
  const { subtotals, cells, seconds } = service.count(plan, ranges);
  subtotals[0] = (subtotals[0] ?? 0n) + error;
  expect(ledger.finish(id, subtotals, cells, seconds)).toBe(true);
  const bytes = ledger.write();
  ledger.delete();
  return { name: 'wasm', bytes };
}

test.for([
  { name: BY_COLOURS, size: 15, parts: 1 },
  { name: BY_COLOURS, size: 16, parts: 1 },
  { name: BY_COLOURS, size: 19, parts: 100 },
  { name: BY_COLOURS, size: 22, parts: 9000 },
  { name: BY_HALVES, size: 15, parts: 1 },
  { name: BY_HALVES, size: 16, parts: 1 },
  { name: BY_HALVES, size: 18, parts: 40 },
  { name: BY_HALVES, size: 21, parts: 8000 },
  { name: BY_HALVES, size: 22, parts: 9000 },
])(
  'every instruction set gives the subtotals of WebAssembly by $name at n=$size',
  async ({ name, size, parts }, { shell }) => {
    const files = [countedInWasm(totalPlan(size, name), parts)];
    for (const set of await shell.instructionSets()) {
      const options = `--plan ${name} --shard 1/${parts} --instruction-set ${set} --checkpoint ${set}`;
      expect(await shell.run(`queens count ${size} ${options}`)).toMatchObject({ status: 0 });
      files.push({ name: set, bytes: new Uint8Array(shell.bytes(set)) });
    }
    expect(merger.mergeResultFiles(files)).toHaveProperty('bytes');
  },
);

/** From the kernel of commit 48b582a. A worker's memory takes the largest in many pieces. */
test.for([
  [24, 12_345, 580_977_432n],
  [25, 12_345, 12_573_160n],
  [26, 408_241, 297_532_928n],
  [28, 6_484_445, 231_940_952n],
] as const)(
  'at n=%d, unit %d has the released subtotal',
  { timeout: 600_000 },
  ([size, unit, subtotal]) => {
    const { subtotals } = byHalves.count(
      totalPlan(size, BY_HALVES),
      Uint32Array.of(unit, unit + 1),
    );
    expect([...subtotals]).toEqual([subtotal]);
  },
);

test('the comparison notices one wrong subtotal', () => {
  const files = [countedInWasm(totalPlan(12), 1), countedInWasm(totalPlan(12), 1, 8n)];
  expect(merger.mergeResultFiles(files)).toMatchObject({ refusal: { kind: 'disputedBlock' } });
});
