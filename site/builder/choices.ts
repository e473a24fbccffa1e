// What the blogger has chosen. The browser's tab keeps it over a reload.
import * as v from 'valibot';

import { readStored, writeStored } from '../../web/runtime/storage.ts';
import { isLocal } from './addresses.ts';

/** The folder of this copy of the site. */
export const HERE = new URL('.', location.href).href;

function openingQuery(): string {
  const query = new URLSearchParams(location.search);
  if (!query.has('compact')) query.set('compact', 'true');
  return query.toString();
}

const text = (usual = ''): v.GenericSchema<unknown, string> => v.fallback(v.string(), usual);

const CHOICES = v.object({
  kind: v.fallback(v.picklist(['puzzle', 'board']), 'puzzle'),
  /** The puzzle's state, as the query of an address. */
  query: text(openingQuery()),
  /** What was placed or pasted on the page that led here, as FEN, until the offer of it is taken. */
  placed: text(new URLSearchParams(location.search).get('placed') ?? ''),
  /** The bare board's attributes, and its width. */
  board: v.fallback(v.record(v.pipe(v.string(), v.regex(/^[a-z]+$/)), v.string()), {}),
  pixels: text('200'),
  /** What the preview is shown in. */
  width: v.fallback(v.picklist(['phone', 'column']), 'column'),
  page: v.fallback(v.picklist(['light', 'dark']), 'light'),
  /** As typed: the site's address, the uploaded picture's, and its alt text. */
  site: text(isLocal(HERE) ? '' : HERE),
  picture: text(),
  alt: text(),
  /** The description of the last picture saved: the alt text, unless that has been edited. */
  described: text(),
  /** The preview's `pictureKey` when the picture was saved, or else when its address was typed. */
  pictured: v.fallback(v.optional(v.string()), undefined),
});

export type Choices = v.InferOutput<typeof CHOICES>;

/** A builder that is opened on another state starts afresh. */
const NAME = `builder ${location.search}`;

export function loadChoices(): Choices {
  return readStored('tab', NAME, CHOICES) ?? v.parse(CHOICES, {});
}

export function saveChoices(choices: Choices): void {
  writeStored('tab', NAME, choices);
}
