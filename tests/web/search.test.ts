import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

import { listingLines, pythonListing } from '../../web/views/search/listing.ts';
import { sentenceFor } from '../../web/views/search/sentence.ts';
import { closeUpBranches, layOutTree, legiblePitch } from '../../web/views/search/tree-layout.ts';
import searchService from '../../web/worker/search/search.ts';
import { shippedSearch } from '../support/kernel.ts';

const search = searchService(await shippedSearch());

function python(program: string, input = ''): string {
  return execFileSync('python3', ['-c', program], { input, encoding: 'utf8', maxBuffer: Infinity });
}

test('the listing prints 92', () => {
  expect(python(pythonListing(8))).toBe('92\n');
});

test('the lines that Python runs are those marked for the steps of the shipped kernel', () => {
  const tracer = `
import json, sys
names, seen = {}, []
def trace(frame, event, _):
    if event == 'line':
        seen.append([frame.f_lineno - 1, list(names.get('queens', []))])
    return trace if frame.f_code.co_name in ('<module>', 'search') else None
program = compile(sys.stdin.read(), 'listing', 'exec')
sys.settrace(trace)
exec(program, names)
sys.settrace(None)
print(json.dumps(seen))`;
  const listing = pythonListing(8);
  const lineOfStep = (kind: string) => listingLines(8).findIndex((line) => line.kind === kind);
  const states = search.states(8, 0, 20_000);
  const marked = new Set(states.map(({ kind }) => lineOfStep(kind)));
  const seen = JSON.parse(python(tracer, listing).split('\n')[1] ?? '') as [number, number[]][];

  // Python reports a line before it runs, so with the queens of the step before.
  const expected = states.map(({ kind }, step) => [
    lineOfStep(kind),
    states[step - 1]?.queens ?? [],
  ]);
  expect(expected).toHaveLength(17_869);
  expect(seen.filter(([line]) => marked.has(line))).toEqual(expected);
});

test('the first solution takes the published tries (OEIS A140450)', () => {
  const tries = Array.from({ length: 16 }, (_, index) => {
    const { placed, rejected } = search.firstStop(index + 1);
    return placed + rejected;
  });
  expect(tries).toEqual([
    1, 6, 18, 26, 15, 171, 42, 876, 333, 975, 517, 3066, 1365, 26495, 20280, 160712,
  ]);
});

test('a far step is reached in slices, and a step already passed in one call', () => {
  const far = 100_000_000;
  const reached = [search.towards(16, far).step];
  while (reached.at(-1) !== far) reached.push(search.towards(16, far).step);
  expect(reached.length).toBeGreaterThan(2);
  expect(search.towards(16, 5).step).toBe(5);
  expect(search.towards(16, far - 1).step).toBe(far - 1);
});

test.each([
  [4, 0, 'The board is empty, and the search begins at row 1, column 1.'],
  [4, 1, 'Row 1, column 1 is safe, so a queen is placed there.'],
  [4, 2, 'Row 2, column 1 is rejected: the queen in row 1 attacks it from above.'],
  [4, 6, 'Row 3, column 2 is rejected: the queen in row 2 attacks it diagonally.'],
  [4, 9, 'Row 3 has no square left to try, so the queen in row 2 is lifted.'],
  [4, 31, 'Solution 1 is found: 2 4 1 3.'],
  [4, 32, 'To look for another solution, the queen in row 4 is lifted.'],
  [4, 78, 'The last queen is lifted and the search is over, with 2 solutions.'],
  [3, 23, 'The last queen is lifted and the search is over, with no solution.'],
  [1, 3, 'The last queen is lifted and the search is over, with 1 solution.'],
])('size %i, step %i: %s', (size, step, sentence) => {
  expect(sentenceFor({ size, labels: 'numbers' }, search.towards(size, step))).toBe(sentence);
});

test.each([
  [0, 'The board is empty, and the search begins at a4.'],
  [6, 'b2 is rejected: the queen in row 3 attacks it diagonally.'],
  [9, 'Row 2 has no square left to try, so the queen in row 3 is lifted.'],
  [31, 'Solution 1 is found: b4 d3 a2 c1.'],
])('with chess labels, step %i: %s', (step, sentence) => {
  expect(sentenceFor({ size: 4, labels: 'chess' }, search.towards(4, step))).toBe(sentence);
});

test.each([1, 4, 8, 12, 16])('no two queens of the tree overlap at size %i', (size) => {
  const { step, branches } = search.firstStop(size);
  for (const width of [280, 620]) {
    const tree = search.tree(size, step, closeUpBranches(size, width, branches));
    const rightmost = new Map<number, number>();
    for (const { row, x } of layOutTree(tree, size, width).nodes) {
      expect(x - (rightmost.get(row) ?? 0)).toBeGreaterThan(legiblePitch(size) - 1e-6);
      expect(x).toBeLessThan(width);
      rightmost.set(row, x);
    }
    expect(rightmost.size).toBe(size);
  }
});
