/**
 * Defines <n-queens> from a classic script. A sandboxed frame and a local file have no origin, so
 * they may load neither modules nor WebAssembly from a host without CORS: they get the standalone
 * script, which holds everything. If the script does not come, the page's #load-failure is shown.
 */
export function loadElement(): Promise<unknown> {
  const script = document.createElement('script');
  if (self.origin === 'null' || location.protocol === 'file:') {
    script.src = 'n-queens.standalone.js';
  } else {
    Object.assign(script, { type: 'module', src: 'n-queens.js' });
  }
  script.onerror = (): void => {
    const notice = document.getElementById('load-failure');
    notice?.querySelector('span')?.append(`Could not load ${script.src}.`);
    // Only a new page is sure to ask again for a module that failed.
    notice?.querySelector('button')?.addEventListener('click', () => location.reload());
    notice?.removeAttribute('hidden');
  };
  document.head.append(script);
  return customElements.whenDefined('n-queens');
}
