// The thumbnails around the solution that is shown.
import { html, type TemplateResult } from 'lit';

import { formatNumber } from '../../state/numbers.ts';
import type { SolutionCache } from './cache.ts';
import { thumbnail } from './thumbnail.ts';
import { WORDS } from './words.ts';

export const GALLERY_LENGTH = 12;

/** The gallery stands still until the shown solution reaches an end of it, and then centres on it. */
export function galleryStart(start: number, number: number, total = Infinity): number {
  const inside = number > start && number < start + GALLERY_LENGTH - 1;
  const wanted = inside ? start : number - GALLERY_LENGTH / 2 + 1;
  return Math.max(1, Math.min(wanted, total - GALLERY_LENGTH + 1));
}

export interface Gallery {
  readonly cache: SolutionCache;
  readonly start: number;
  readonly current: number;
  readonly familySize: (list: number[]) => number;
  readonly choose: (number: number) => void;
}

export function galleryView({
  cache,
  start,
  current,
  familySize,
  choose,
}: Gallery): TemplateResult {
  const length = Math.min(GALLERY_LENGTH, cache.total ?? Infinity);
  const cells = Array.from({ length }, (_, index) => {
    const number = start + index;
    const list = cache.at(number);
    const members = cache.unique && list ? familySize(list) : undefined;
    // Symmetric ones are rare, and explain the total, so they are pointed out.
    const rare = members !== undefined && members < 8;
    const written = formatNumber(number);
    return thumbnail({
      size: cache.n,
      list,
      caption: rare ? html`${written} <b>×${members}</b>` : written,
      label: rare ? WORDS.symmetric(number, members) : WORDS.solution(number),
      current: number === current,
      tabIndex: number === current ? 0 : -1,
      choose: () => choose(number),
    });
  });
  return html`<div class="gallery thumbnails" role="group" aria-label=${WORDS.gallery}>
    ${cells}
  </div>`;
}
