// A solution's turned and flipped relatives, and how the families add up to the total.
import { html, type TemplateResult } from 'lit';

import type { Census } from '../../clients/solutions.ts';
import { formatNumber, formatQuantity } from '../../state/numbers.ts';
import { thumbnail } from './thumbnail.ts';

/** In the order of the kernel's symmetries: a caption, and the same in full. */
const SYMMETRIES = [
  ['as is', 'As shown'],
  ['turn 90°', 'Turned 90° clockwise'],
  ['turn 180°', 'Turned 180°'],
  ['turn 270°', 'Turned 270° clockwise'],
  ['flip ⇆', 'Flipped left to right'],
  ['flip ⇅', 'Flipped top to bottom'],
  ['flip ╲', 'Flipped over the falling diagonal'],
  ['flip ╱', 'Flipped over the rising diagonal'],
] as const;

const FAMILY_SIZES = [8, 4, 2, 1];

const WHY: Record<number, string | undefined> = {
  8: 'Turned and flipped: a family of 8.',
  4: 'A half turn changes nothing: a family of 4.',
  2: 'Turning changes nothing: a family of 2.',
  1: 'Nothing changes it: a family of 1.',
};

export function familySize(relatives: readonly (readonly number[])[]): number {
  return new Set(relatives.map(String)).size;
}

/** "11 families of 8 and 1 of 4: 92 = 11 × 8 + 4." */
function sum({ all, families }: Census): string {
  const kinds = FAMILY_SIZES.map((size, index) => ({ size, count: families[index] ?? 0n })).filter(
    ({ count }) => count > 0n,
  );
  const words = kinds.map(({ size, count }, index) => {
    return `${index === 0 ? formatQuantity(count, 'family', 'families') : formatNumber(count)} of ${size}`;
  });
  const terms = kinds.map(({ size, count }) =>
    count === 1n && kinds.length > 1 ? size : `${formatNumber(count)} × ${size}`,
  );
  const listed = new Intl.ListFormat('en-GB').format(words);
  return `In all, ${listed}: ${formatNumber(all)} = ${terms.join(' + ')}.`;
}

/** With no relatives yet it draws empty boards, so that nothing moves when they come. */
export function familyView(
  size: number,
  relatives: readonly number[][] | undefined,
  census: Census | undefined,
  choose: (list: number[]) => void,
): TemplateResult {
  const written = relatives?.map(String) ?? [];
  const members = SYMMETRIES.map(([caption, name], index) => {
    const list = relatives?.[index];
    const twin = written.indexOf(String(list));
    const repeat = list !== undefined && twin < index;
    return thumbnail({
      size,
      list,
      caption,
      label: `${caption}: ${name}${repeat ? `, the same as “${SYMMETRIES[twin]?.[0]}”` : ''}`,
      faded: repeat,
      choose,
    });
  });
  return html`<div class="family" role="group" aria-label="Turned and flipped relatives">
    <p>${relatives && WHY[familySize(relatives)]}</p>
    <div class="thumbnails">${members}</div>
    <p class="muted">${census && sum(census)}</p>
  </div>`;
}
