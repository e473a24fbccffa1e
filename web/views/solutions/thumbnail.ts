import { html, nothing, type TemplateResult } from 'lit';

import { queensOf } from '../../ui/board-model.ts';
import { boardView } from '../../ui/board.ts';

export interface Thumbnail {
  readonly size: number;
  /** Undefined while it is being fetched. */
  readonly list: number[] | undefined;
  readonly caption: unknown;
  readonly label: string;
  readonly current?: boolean;
  readonly faded?: boolean;
  /** Set in a group that is one stop for the Tab key. */
  readonly tabIndex?: number;
  readonly choose: (list: number[]) => void;
}

/** A small board that is a button. */
export function thumbnail(options: Thumbnail): TemplateResult {
  const { size, list, caption, label, current, faded, tabIndex, choose } = options;
  return html`<button
    class="thumbnail printed ${faded ? 'faded' : ''}"
    aria-label=${label}
    title=${label}
    aria-current=${current ? 'true' : nothing}
    tabindex=${tabIndex ?? nothing}
    @click=${() => list && choose(list)}
  >
    ${boardView({ size, thumbnail: true, queens: queensOf(list ?? []) })}
    <span>${caption}</span>
  </button>`;
}
