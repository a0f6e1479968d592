// When the focused element is removed, browsers reset the focus and screen readers say nothing.
// Focus its nearest ancestor instead. Not a button, which the next key might press by accident.

let focusPath: HTMLElement[] = [];

export function keepFocus(): void {
  addEventListener('focusin', (event) => {
    focusPath = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  const changes = { subtree: true, childList: true, attributeFilter: ['disabled'] };
  new MutationObserver(refocus).observe(document.body, changes);
}

export function focusOn(element: HTMLElement): void {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

function refocus(): void {
  const usable = (element: HTMLElement) => element.isConnected && !element.matches(':disabled');
  if (!focusPath[0] || usable(focusPath[0])) return;
  const nearest = focusPath.find(usable);
  const target = nearest === document.body ? document.querySelector<HTMLElement>('h1') : nearest;
  if (target) focusOn(target);
}
