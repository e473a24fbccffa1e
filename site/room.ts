// Keeps the reader's place in the article while the element above it takes its height.
import { writeStored } from '../web/runtime/storage.ts';

/** `#story` is gone to before the element has grown. Not every browser makes up for that itself. */
export function keepStoryInPlace(element: HTMLElement): void {
  let height = element.offsetHeight;
  new ResizeObserver(() => {
    const grown = element.offsetHeight - height;
    height += grown;
    const wasAtStory = Math.abs(element.getBoundingClientRect().bottom - grown) < 2;
    if (wasAtStory) scrollBy(0, grown);
  }).observe(element);
}

/**
 * A reload puts the reader back at so many pixels down the page. They are in the same place only if
 * the element is as tall as it was, so opening.js keeps that room for it until the reader acts.
 */
export function keepRoomOverReload(element: HTMLElement): void {
  addEventListener('pagehide', () => writeStored('tab', 'room', element.offsetHeight));
  const release = (): void => document.documentElement.classList.remove('kept-room');
  for (const name of ['click', 'keydown']) element.addEventListener(name, release, true);
  addEventListener('popstate', release);
}
