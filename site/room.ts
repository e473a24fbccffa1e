// A reload puts the reader back at so many pixels down the page. They are in the same place only if
// the element is as tall as it was, so opening.js keeps that room for it until the reader acts.
import { writeStored } from '../web/runtime/storage.ts';

export function keepRoomOverReload(element: HTMLElement): void {
  addEventListener('pagehide', () => writeStored('tab', 'room', element.offsetHeight));
  const release = (): void => document.documentElement.classList.remove('kept-room');
  for (const name of ['click', 'keydown']) element.addEventListener(name, release);
  addEventListener('popstate', release);
}
