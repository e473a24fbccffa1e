// Which keys are the element's, and which are its host's.

/** Controls that take typing, or move by the arrow keys. */
const FIELDS = 'input:not([type=checkbox]), textarea, select';
/** A box that the arrow keys scroll has this class. */
const SCROLLERS = '.scroller';
const PRESSABLE = 'button, summary, a, [type=checkbox]';

function focusOf(event: KeyboardEvent): Element {
  return event.composedPath()[0] as Element;
}

/** An arrow key that no control has a use for. */
export function isFreeArrow(event: KeyboardEvent): boolean {
  const taken = event.defaultPrevented || focusOf(event).matches(`${FIELDS}, ${SCROLLERS}`);
  return event.key.startsWith('Arrow') && !taken;
}

/** Keeps a key that the element has used from the host's shortcuts, as of slides and manuals. */
export function keepUsedKey(event: KeyboardEvent): void {
  const { key } = event;
  const typed = focusOf(event).matches(FIELDS) && key !== 'Tab' && key !== 'Escape';
  const presses = focusOf(event).matches(PRESSABLE) && (key === 'Enter' || key === ' ');
  const scrolls = focusOf(event).matches(SCROLLERS) && key.startsWith('Arrow');
  if (event.defaultPrevented || typed || presses || scrolls) event.stopPropagation();
}
