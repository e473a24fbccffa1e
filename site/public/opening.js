// Runs before the first paint, so that a link to a state is laid out for it from the start.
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

// The element reports its own failures, but cannot report that its script did not come.
addEventListener(
  'error',
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    document.getElementById('load-failure')?.removeAttribute('hidden');
  },
  true,
);
