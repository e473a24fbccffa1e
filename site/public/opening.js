// Every page runs this before its first paint, so that a link to a state is laid out for it from the start.
{
  const query = new URLSearchParams(location.search);
  const root = document.documentElement;
  root.classList.toggle('tall-tab', ['search', 'count'].includes(query.get('tab') ?? ''));
  root.classList.toggle('other-board', location.search !== '');
  root.setAttribute('theme', query.get('theme') ?? 'auto');

  // site/room.ts has stored the element's height.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  try {
    const room =
      visit?.type === 'reload' && Number(sessionStorage.getItem('peaceful-queens 1 room'));
    root.classList.toggle('kept-room', Boolean(room));
    root.style.setProperty('--room', `${room}px`);
  } catch {
    // Storage is blocked.
  }
}

// A script reports its own failures, but not that it did not come, or that a page came in its place.
addEventListener(
  'error',
  ({ target, error, filename }) => {
    const address = target instanceof HTMLScriptElement ? target.src : filename;
    if (!(target instanceof HTMLScriptElement || error instanceof SyntaxError)) return;
    const notice = document.getElementById('load-failure');
    notice?.querySelector('span')?.replaceChildren(`Could not load ${address}.`);
    notice?.querySelector('button')?.addEventListener('click', () => location.reload());
    notice?.removeAttribute('hidden');
  },
  true,
);
