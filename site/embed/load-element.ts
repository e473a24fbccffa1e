/**
 * Defines <n-queens> from a classic script. A sandboxed frame and a local file have no origin, so
 * they may load neither modules nor WebAssembly from a host without CORS: they get the standalone
 * script, which holds everything.
 */
export function loadElement(): Promise<unknown> {
  const script = document.createElement('script');
  if (self.origin === 'null' || location.protocol === 'file:') {
    script.src = 'n-queens.standalone.js';
  } else {
    Object.assign(script, { type: 'module', src: 'n-queens.js' });
  }
  document.head.append(script);
  return customElements.whenDefined('n-queens');
}
