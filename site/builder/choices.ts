// What the blogger has chosen. The browser's tab keeps it over a reload.
import { readStored, writeStored } from '../../web/runtime/storage.ts';
import { isLocal } from './addresses.ts';

/** The folder of this copy of the site. */
export const HERE = new URL('.', location.href).href;

export interface Choices {
  kind: 'puzzle' | 'board';
  /** The puzzle's state, as the query of an address. */
  query: string;
  /** The bare board's attributes, and its width. */
  board: Record<string, string>;
  pixels: string;
  /** What the preview is shown in. */
  width: 'phone' | 'column';
  page: 'light' | 'dark';
  /** As typed: the site's address, the uploaded picture's, and its alt text. */
  site: string;
  picture: string;
  alt: string;
  /** The description of the last picture saved: the alt text, unless that has been edited. */
  described: string;
  /** The preview's `pictureKey` when the picture was saved, or else when its address was typed. */
  pictured?: string;
}

/** A builder that is opened on another state starts afresh. */
const NAME = `builder ${location.search}`;

export function loadChoices(): Choices {
  const query = new URLSearchParams(location.search);
  if (!query.has('compact')) query.set('compact', 'true');
  return {
    kind: 'puzzle',
    query: query.toString(),
    board: {},
    pixels: '200',
    width: 'column',
    page: 'light',
    site: isLocal(HERE) ? '' : HERE,
    picture: '',
    alt: '',
    described: '',
    ...readStored<Choices>('tab', NAME),
  };
}

export function saveChoices(choices: Choices): void {
  writeStored('tab', NAME, choices);
}
