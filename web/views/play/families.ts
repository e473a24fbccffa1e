// The families that the player has found on the empty board.
import { html, nothing } from 'lit';

import type { Core } from '../../runtime/modules.ts';
import { queensOf } from '../../ui/board-model.ts';
import { boardView } from '../../ui/board.ts';
import { readStored, writeStored } from '../../runtime/storage.ts';

/** Larger boards have too many to collect. */
const LARGEST = 8;

/** The first solution found of each, in the order found. */
function foundFamilies(size: number): number[][] {
  const stored = readStored<unknown[]>('browser', `families ${size}`);
  const isList = (list: unknown): list is number[] =>
    Array.isArray(list) && list.length === size && list.every(Number.isInteger);
  return Array.isArray(stored) ? stored.filter(isList) : [];
}

/** Whether the solution is of a family that had not been found. Undefined if none are kept. */
export function recordFamily(kernel: Core, columns: number[]): boolean | undefined {
  const size = columns.length;
  if (size > LARGEST) return undefined;
  const found = foundFamilies(size);
  const relatives = kernel.solutionRelatives(columns).map(String);
  if (found.some((other) => relatives.includes(String(other)))) return false;
  writeStored('browser', `families ${size}`, [...found, columns]);
  return true;
}

export function familiesView(size: number, kernel: Core): unknown {
  const found = size > LARGEST ? [] : foundFamilies(size);
  if (found.length === 0) return nothing;
  let census;
  while (!census) census = kernel.solutionCensus(size);
  const all = Number(census.unique);
  const slot = (_: unknown, index: number): unknown => {
    const list = found[index];
    return list
      ? boardView({ size, thumbnail: true, queens: queensOf(list) })
      : html`<div class="unfound"></div>`;
  };
  return html`<figure class="families">
    <figcaption class="small muted">
      Families found: ${found.length} of ${all}. Turned and flipped copies count as one.
    </figcaption>
    <div>${Array.from({ length: all }, slot)}</div>
  </figure>`;
}
