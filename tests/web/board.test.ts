import { expect, test } from 'vitest';

import { describeBoard, queensOf, squareName } from '../../web/ui/board-model.ts';
import { boardSvg } from '../../web/ui/board-svg.ts';
import { colourValue, type Colour } from '../../web/ui/palette.ts';

test('squares have chess names, or numbers from the top left', () => {
  expect(squareName({ size: 8 }, { row: 7, column: 0 })).toBe('a1');
  expect(squareName({ size: 32 }, { row: 0, column: 25 })).toBe('z32');
  expect(squareName({ size: 32 }, { row: 0, column: 31 })).toBe('af32');
  expect(squareName({ size: 8, labels: 'numbers' }, { row: 7, column: 0 })).toBe('row 8, column 1');
});

test('a board is described by its queens and blocked squares, without its ghosts', () => {
  const queens = [...queensOf([2, 4]), { row: 2, column: 0, ghost: true }];
  expect(describeBoard({ size: 4, queens, blocked: [{ row: 3, column: 3 }] })).toBe(
    '4 by 4 board with queens on b4, d3. Blocked: d1.',
  );
});

test.each([1, 7, 8, 32])('a1 is dark at size %i', (size) => {
  const dark = /class="dark".*? d="(.*?)"/.exec(boardSvg({ size }))?.[1];
  expect(dark).toContain(`M0 ${(size - 1) * 100}h`);
  expect(dark?.match(/M/g)).toHaveLength(Math.ceil(size ** 2 / 2));
});

test('text stays text in a picture', () => {
  const text = '</title><b a="1">&';
  const svg = boardSvg({ size: 4, description: text, notes: [{ row: 0, column: 0, text }] });
  expect(svg).not.toContain('<b ');
  // The note is drawn, and the title has both it and the description.
  expect(svg.match(/&#60;\/title&#62;&#60;b a=&#34;1&#34;&#62;&#38;/g)).toHaveLength(3);
});

/** Relative luminance, as WCAG 2 defines it. */
function luminance(hex: string): number {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = parseInt(hex.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

// axe cannot judge what is drawn in SVG.
test.each<[Colour, Colour, number]>([
  ['muted', 'panel', 4.5],
  ['edge', 'paper', 3],
  ['queen', 'light-square', 4.5],
  ['queen', 'dark-square', 4.5],
  ['accent', 'light-square', 3],
  ['accent', 'dark-square', 3],
  ['clash', 'light-square', 3],
  ['clash', 'dark-square', 3],
])('%s on %s has a contrast of %d or more', (front, back, least) => {
  for (const scheme of ['light', 'dark'] as const) {
    const pair = [front, back].map((colour) => luminance(colourValue(colour, scheme)) + 0.05);
    expect(Math.max(...pair) / Math.min(...pair)).toBeGreaterThanOrEqual(least);
  }
});
