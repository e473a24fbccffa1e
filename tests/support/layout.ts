// Finds what a reader could not read: text that is off the screen, cut off, covered or run together.
import type { Page } from '@playwright/test';

/** Sets the browser's own font size, as its settings do. Chromium only. */
export async function setBrowserFont(page: Page, pixels: number): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setFontSizes', { fontSizes: { standard: pixels, fixed: pixels } });
}

function findFaults(): string[] {
  interface Item {
    readonly element: Element;
    readonly name: string;
    readonly box: Record<'left' | 'right' | 'top' | 'bottom', number>;
  }
  const CONTROLS = 'button, input:not([type=range]), select, textarea, summary';
  const items: Item[] = [];
  const faults = new Set<string>();
  const width = document.documentElement.clientWidth;

  function add(element: Element, name: string, box: DOMRect, scrolls: boolean): void {
    if (box.width === 0 || scrolls) return;
    items.push({ element, name, box: box.toJSON() as Item['box'] });
    if (box.left < -1 || box.right > width + 1) faults.add(`off screen: ${name}`);
  }

  function visitText(text: Text, element: Element, scrolls: boolean): void {
    const name = text.data.trim().slice(0, 30);
    const range = new Range();
    range.selectNodeContents(text);
    const room = element.closest('button, td, th')?.getBoundingClientRect();
    for (const { x, y, width, height } of name ? range.getClientRects() : []) {
      // The letters take less than their line's height.
      add(element, name, new DOMRect(x, y + height / 4, width, height / 2), scrolls);
      if (room && (x < room.left - 1 || x + width > room.right + 1)) faults.add(`spills: ${name}`);
    }
  }

  function visit(element: Element, inScroller: boolean): void {
    const { display, overflowX } = getComputedStyle(element);
    const seen = display === 'contents' || element.checkVisibility({ visibilityProperty: true });
    if (!seen || element.matches('svg, .visually-hidden')) return;
    if (element.matches(CONTROLS)) {
      const name = element.ariaLabel ?? (element.textContent.trim().slice(0, 30) || element.id);
      add(element, `${element.localName} ${name}`, element.getBoundingClientRect(), inScroller);
    }
    const cut = element.scrollWidth > element.clientWidth + 1;
    if (cut && (overflowX === 'hidden' || element.matches('input'))) {
      faults.add(`cut off: ${element.localName} ${element.id || element.textContent.trim()}`);
    }
    const scrolls =
      inScroller || (overflowX === 'auto' && (cut || element.scrollHeight > element.clientHeight));
    const closed = element.matches('details:not([open])');
    for (const child of (element.shadowRoot ?? element).childNodes) {
      if (child instanceof Element) visit(child, scrolls);
      else if (child instanceof Text && !closed) visitText(child, element, scrolls);
    }
  }

  visit(document.body, false);
  if (document.documentElement.scrollWidth > width) faults.add('the page scrolls sideways');
  for (const [index, a] of items.entries()) {
    for (const b of items.slice(index + 1)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (down <= 2 || a.element.contains(b.element) || b.element.contains(a.element)) continue;
      const [one, other] = [a, b].map(({ element }) => element.closest('td, th'));
      const gap = one && other && one !== other ? 7 : -2;
      if (across > -gap) faults.add(`too close: ${a.name} | ${b.name}`);
    }
  }
  return [...faults];
}

export function layoutFaults(page: Page): Promise<string[]> {
  return page.evaluate(findFaults);
}
