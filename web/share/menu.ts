// What "Share" opens: ways to take the board, or the state, elsewhere.
import { html, nothing, type TemplateResult } from 'lit';

import { loadPlay } from '../runtime/modules.ts';
import { actionButton, copyButton } from './copy.ts';
import { download } from './download.ts';
import { siteLink } from './link.ts';
import { altTextOf, pictureOf, type PictureFormat } from './picture.ts';
import type { Snapshot } from './snapshot.ts';

export async function textOf({ board, largeBoard, text }: Snapshot): Promise<string> {
  if (largeBoard) return largeBoard.text();
  if (!board) throw new Error('There is no board to copy.');
  const { size, queens = [], blocked = [] } = board;
  const placed = queens.filter((queen) => !queen.ghost);
  return text ?? (await loadPlay()).writeGrid({ size, queens: placed, blocked });
}

/** The snapshot is taken at each click, as the view may have moved on since the menu was drawn. */
export function shareMenu(site: string | undefined, snapshot: () => Snapshot): TemplateResult {
  const saveButton = (format: PictureFormat): TemplateResult =>
    actionButton(`Save ${format.toUpperCase()}`, 'download', () => {
      const picture = pictureOf(snapshot(), format);
      if (!picture) throw new Error('There is no board to save.');
      download(picture.file, picture.file.name);
    });
  const link = (): string => siteLink(site, snapshot().state) ?? '';
  const boardButtons = (): unknown[] => [
    saveButton('png'),
    saveButton('svg'),
    copyButton('Copy as text', () => textOf(snapshot())),
    snapshot().board ? copyButton('Copy alt text', () => altTextOf(snapshot())) : nothing,
    snapshot().morePictures?.(),
  ];
  return html`${link() ? copyButton('Copy link', link, 'link') : nothing}
  ${snapshot().board || snapshot().largeBoard ? boardButtons() : nothing}`;
}
