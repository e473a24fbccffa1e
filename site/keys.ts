/** For a page that is the puzzle: it hears the keys that nothing else has the focus for. */
export function forwardKeys(element: Element): void {
  document.addEventListener('keydown', (event) => {
    if (event.target !== document.body || element.getBoundingClientRect().bottom < 1) return;
    if (!element.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
  });
}
