// The search as a Python program, with the line that takes each kind of step.

import type { SearchState } from '../../worker/search/search.ts';

export interface ListingLine {
  readonly text: string;
  /** The kind of step that running it takes. */
  readonly kind?: SearchState['kind'];
}

const plain = (text: string): ListingLine[] => text.split('\n').map((line) => ({ text: line }));

function step(code: string, kind: SearchState['kind']): ListingLine {
  return { text: `${code.padEnd(28)}# ${kind}`, kind };
}

export function listingLines(size: number): ListingLine[] {
  return [
    ...plain(`N = ${size}
queens = []  # each row's column

def search(row):
    if row > N:`),
    step('        return 1', 'solution'),
    ...plain(`    found = 0
    for col in range(1, N + 1):
        if attacked(row, col):`),
    step('            continue', 'reject'),
    step('        queens.append(col)', 'place'),
    ...plain('        found += search(row + 1)'),
    step('        queens.pop()', 'retreat'),
    ...plain(`    return found

def attacked(row, col):
    for r, c in enumerate(queens, 1):
        if abs(col - c) in (0, row - r):
            return True
    return False
`),
    step('print(search(1))', 'start'),
  ];
}

export function pythonListing(size: number): string {
  return listingLines(size)
    .map(({ text }) => `${text}\n`)
    .join('');
}
