// The page's kernel, whose pointers and sizes have 32 bits, on files that the command wrote.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

import { isRefusal } from '../../web/runtime/message.ts';
import { shippedCore, shippedMerger } from '../support/kernel.ts';

const folder = new URL('../command/files/', import.meta.url);
const kernel = await shippedCore();
const merger = await shippedMerger();

function file(name: string): { name: string; bytes: Uint8Array<ArrayBuffer> } {
  return { name, bytes: new Uint8Array(readFileSync(new URL(name, folder))) };
}

const resultFiles = readdirSync(folder).filter((name) => name.endsWith('.queens'));

test.for(resultFiles)('reads %s and writes the same bytes', (name) => {
  const { bytes } = file(name);
  const ledger = kernel.readLedger(bytes);
  if (isRefusal(ledger)) expect.fail(ledger.refusal.english);
  expect(ledger.write()).toEqual(bytes);
  expect(ledger.total()).toBe(name === 'count-8.queens' ? 92n : undefined);
  ledger.delete();
});

test('names what a merge lacks, and the file that it refuses', () => {
  const half = file('count-12-part-1-of-2.queens');
  expect(merger.mergeResultFiles([half, half])).toMatchObject({
    missing: { english: 'Missing: part 2 of 2.' },
  });
  const cut = { name: 'cut', bytes: half.bytes.slice(0, 100) };
  expect(merger.mergeResultFiles([half, cut])).toMatchObject({
    refusal: { english: 'cut: It is cut off after 100 bytes.' },
  });
});
