import { css, unsafeCSS } from 'lit';

import { themeCss } from './palette.ts';

/**
 * For the outermost shadow root alone; the views inside it inherit the tokens. It paints its own
 * background, because a host page may stay light while the reader's system is dark.
 */
export const themeStyles = css`
  ${unsafeCSS(themeCss(':host'))}

  :host {
    background: var(--_paper);
    color: var(--_ink);
    font: medium / 1.45 var(--_font);
  }
`;
