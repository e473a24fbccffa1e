/** Asks to keep the screen on until `signal` aborts. A browser may refuse; the count goes on. */
export function keepAwake(signal: AbortSignal): void {
  async function request(): Promise<void> {
    const sentinel = await navigator.wakeLock.request('screen');
    const release = (): void => void sentinel.release();
    if (signal.aborted) release();
    else signal.addEventListener('abort', release);
  }
  // The browser takes the lock back whenever the page is hidden.
  function renew(): void {
    if (document.visibilityState === 'visible') request().catch(() => undefined);
  }
  document.addEventListener('visibilitychange', renew, { signal });
  renew();
}
