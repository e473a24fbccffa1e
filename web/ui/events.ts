/** The detail of one of the element's events. */
export type Detail<Name extends keyof HTMLElementEventMap> =
  HTMLElementEventMap[Name] extends CustomEvent<infer T> ? T : never;

/** Sends an event that reaches the host page from any shadow root. */
export function emit<Name extends keyof HTMLElementEventMap>(
  target: EventTarget,
  name: Name,
  detail: Detail<Name>,
): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}
