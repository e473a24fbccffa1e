// How a total is written, and held against the published one.
import { html, type TemplateResult } from 'lit';

import { publishedTotal } from '../../clients/count/published.ts';
import { formatNumber } from '../../state/numbers.ts';
import { WORDS } from './words.ts';

/** A long number that may break after a comma, and nowhere else. */
export function wrappingNumber(value: bigint): TemplateResult[] {
  return (formatNumber(value).match(/\d+\D?/g) ?? []).map((group) => html`${group}<wbr />`);
}

export function boldNumber(value: bigint): TemplateResult {
  return html`<b>${formatNumber(value)}</b>`;
}

export function comparePublished(size: number, total: bigint): string {
  const published = publishedTotal(size);
  if (published === undefined) return WORDS.unpublished;
  return published === total ? WORDS.agrees : WORDS.disagrees(published);
}
