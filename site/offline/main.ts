// The single HTML file is its own site: its state is in its address, and its links lead to it.
import { keepInAddress } from '../address.ts';
import { forwardKeys } from '../keys.ts';

const element = document.querySelector('n-queens');
if (element) {
  element.site = `${location.pathname}?`;
  keepInAddress(element);
  forwardKeys(element);
}
