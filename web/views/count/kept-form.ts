// What a reload keeps of the Count tab.
import * as v from 'valibot';

import { MAX_COUNT_SIZE, MAX_TABLE_ROWS } from '../../runtime/limits.ts';
import { isReload, readStored, wholeUpTo, writeStored } from '../../runtime/storage.ts';
import type { Form } from './state.ts';

const FORM = v.object({
  longOpen: v.boolean(),
  tableOpen: v.boolean(),
  workers: v.string(),
  parts: v.string(),
  engine: v.picklist(['auto', 'cpu', 'gpu']),
  tableRows: wholeUpTo(MAX_TABLE_ROWS, 1),
  firstColumn: wholeUpTo(MAX_COUNT_SIZE, 1),
  showClashes: v.boolean(),
  start: v.array(wholeUpTo(MAX_COUNT_SIZE)),
});

export function keptForm(place: string): Form | undefined {
  return isReload() ? readStored('tab', `count ${place}`, FORM) : undefined;
}

export function keepForm(place: string, form: Form): void {
  writeStored('tab', `count ${place}`, form);
}
