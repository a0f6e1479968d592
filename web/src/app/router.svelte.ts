export const route = $state({ path: location.pathname });

export function go(path: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', path);
  route.path = location.pathname;
  scrollTo(0, 0);
}

addEventListener('popstate', () => (route.path = location.pathname));

// Links to our own screens change the route without a page load.
addEventListener('click', (event) => {
  const link = (event.target as Element).closest('a');
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || link.target || link.download || link.origin !== location.origin) return;
  event.preventDefault();
  go(link.pathname + link.search);
});
