// The state as the query of an address. Its parameters are the element's attributes.
import { attributeName, attributeText, DEFAULTS, STATE_KEYS, type State } from './state.ts';

/** The state's attributes, leaving out those that have their default. */
export function attributesOf(state: State): [name: string, text: string][] {
  return STATE_KEYS.flatMap((key) => {
    const text = attributeText(state[key]);
    const usual = key === 'tab' && state.tabs[0] !== DEFAULTS.tab ? undefined : DEFAULTS[key];
    return text === null || text === attributeText(usual) ? [] : [[attributeName(key), text]];
  });
}

/** Such as "?n=6&tab=search", or "" for the default state. */
export function queryOf(state: State): string {
  const pairs = attributesOf(state).map(([name, text]) => [name, text || 'true']);
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : '';
}

/** Sets the element's attributes from a query, as typed, so that a bad one gets its message. */
export function applyQuery(element: Element, query: string): void {
  const parameters = new URLSearchParams(query);
  for (const name of STATE_KEYS.map(attributeName)) {
    const text = parameters.get(name);
    if (text === null) element.removeAttribute(name);
    else element.setAttribute(name, text);
  }
}
