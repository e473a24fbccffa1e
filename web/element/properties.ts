// Properties that stand for attributes.
import { attributeText } from '../state/state.ts';

export function setAttributeText(
  element: Element,
  name: string,
  value: Parameters<typeof attributeText>[0],
): void {
  const text = attributeText(value);
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

/** A property that was set before the element was defined hides the real one. */
export function upgradeProperties(element: Element, names: readonly string[]): void {
  for (const name of names.filter((it) => Object.hasOwn(element, it))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
