// Gives the site's style sheets the same tokens as the element, and the site its icon.
import type { Plugin } from 'vite';

import { QUEEN_PATH } from '../web/ui/board-drawing.ts';
import { boardPaintCss } from '../web/ui/board-paint.ts';
import { colourValue, themeCss } from '../web/ui/palette.ts';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\
<rect width="100" height="100" rx="18" fill="${colourValue('accent', 'light')}"/>\
<path d="${QUEEN_PATH}" fill="${colourValue('paper', 'light')}"/></svg>`;

export default {
  name: 'queens-theme',
  enforce: 'pre',
  transform: {
    filter: { id: /\/site\/(site|embed\/embed)\.css$/ },
    handler: (css, id) =>
      css + themeCss(':root') + (id.endsWith('site.css') ? boardPaintCss() : ''),
  },
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'icon.svg', source: ICON });
  },
} satisfies Plugin;
