/** The key after a link's #. It is taken out of the address bar, and so out of the tab's history. */
export function keyFromAddress(): { value: string } {
  const key = $state({ value: '' });

  function take() {
    if (!location.hash) return;
    key.value = location.hash.slice(1);
    history.replaceState(null, '', location.pathname + location.search);
  }

  take();
  // A second link that is opened in the same tab loads no new page.
  $effect(() => {
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  });
  return key;
}
