import { createSubscriber } from 'svelte/reactivity';

const onDialogChange = createSubscriber((update) => {
  const observer = new MutationObserver(update);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  return () => observer.disconnect();
});

/** The dialog that now covers the page. An effect that reads it runs again when that may change. */
export function topDialog(): Element | undefined {
  onDialogChange();
  return [...document.querySelectorAll('dialog[open]')].at(-1);
}
