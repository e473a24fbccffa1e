// The frames' script: the element takes its options from the address, and the host hears its events
// and its height.
import { applyQuery } from '../../web/state/address.ts';
import { forwardKeys } from '../keys.ts';
import { loadElement } from './load-element.ts';
import { EVENT, EVENT_NAMES, HEIGHT, MEASURE } from './messages.ts';

function reportHeight(): void {
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  parent.postMessage({ type: HEIGHT, height }, '*');
}

const element = document.querySelector('n-queens');
const link = document.querySelector('a');
if (element && link) {
  applyQuery(element, location.search);
  element.setAttribute('site', './');
  link.search = location.search;
  forwardKeys(element);
  void loadElement();
}

const board = document.querySelector('n-queens-board');
if (board) {
  applyQuery(board, location.search);
  void loadElement();
}

for (const name of EVENT_NAMES) {
  document.body.addEventListener(name, ({ detail }) =>
    parent.postMessage({ type: EVENT, name, detail }, '*'),
  );
}

new ResizeObserver(reportHeight).observe(document.body);
addEventListener('message', ({ source, data }: MessageEvent<{ type?: unknown } | null>) => {
  if (source === parent && data?.type === MEASURE) reportHeight();
});
