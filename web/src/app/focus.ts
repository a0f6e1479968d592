// When what has the focus goes away, a browser drops it at the top of the page, and a screen reader
// says nothing. This keeps it near: never on a button, which the next key might press by accident.

let trail: HTMLElement[] = [];

export function keepFocus(): void {
  addEventListener('focusin', (event) => {
    trail = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  const changes = { subtree: true, childList: true, attributeFilter: ['disabled'] };
  new MutationObserver(rescue).observe(document.body, changes);
}

export function focusOn(element: HTMLElement): void {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function rescue(): void {
  const usable = (element: HTMLElement) => element.isConnected && !element.matches(':disabled');
  if (!trail[0] || usable(trail[0])) return;
  const nearest = trail.find(usable);
  const heir = nearest === document.body ? document.querySelector<HTMLElement>('h1') : nearest;
  if (heir) focusOn(heir);
}
