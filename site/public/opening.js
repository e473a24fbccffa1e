// Runs before the first paint, so that a link to a state is laid out for it from the start.
{
  const query = new URLSearchParams(location.search);
  const root = document.documentElement;
  root.classList.toggle('tall-tab', ['search', 'count'].includes(query.get('tab') ?? ''));
  root.classList.toggle('other-board', location.search !== '');
  root.setAttribute('theme', query.get('theme') ?? 'auto');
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
