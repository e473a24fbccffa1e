// What "Share" opens: ways to take the board, or the state, elsewhere.
import { html, nothing, type TemplateResult } from 'lit';

import { loadPlay } from '../runtime/modules.ts';
import { queryOf } from '../state/address.ts';
import { icon } from '../ui/icons.ts';
import { copyButton } from './copy.ts';
import { download } from './download.ts';
import { pictureOf, type PictureFormat } from './picture.ts';
import type { Snapshot } from './snapshot.ts';

async function textOf({ board, text }: Snapshot): Promise<string> {
  if (!board) throw new Error('There is no board to copy.');
  const { size, queens = [], blocked = [] } = board;
  const placed = queens.filter((queen) => !queen.ghost);
  return text ?? (await loadPlay()).writeGrid({ size, queens: placed, blocked });
}

/** The snapshot is taken at each click, as the view may have moved on since the menu was drawn. */
export function shareMenu(site: string | undefined, snapshot: () => Snapshot): TemplateResult {
  const saveButton = (format: PictureFormat): TemplateResult => {
    const save = async (): Promise<void> => {
      const picture = await pictureOf(snapshot(), format);
      if (picture) download(picture.file, picture.file.name);
    };
    return html`<button part="button" @click=${save}>
      ${icon('download')}Save ${format.toUpperCase()}
    </button>`;
  };
  const boardButtons = (): TemplateResult[] => [
    saveButton('png'),
    saveButton('svg'),
    copyButton('Copy as text', () => textOf(snapshot())),
  ];
  return html`${site ? copyButton('Copy link', () => site + queryOf(snapshot().state), 'link') : nothing}
  ${snapshot().board ? boardButtons() : nothing}`;
}
