import { phrase } from '../languages/words';
import { remembered } from './remembered.svelte';

/** What is printed on each key of this keyboard, as far as we have seen it. */
const legends = remembered<Record<string, string>>('legends', {});

const NAMED: Record<string, string> = {
  Space: phrase('Space', 'the key'),
  Backquote: '`',
  Slash: '/',
  BracketRight: ']',
  Backspace: '⌫',
};

/** The browser keeps this up to date, which spares a search of the page at every key. */
const dialogs = document.getElementsByTagName('dialog');

/** The physical key that was pressed, unless it was meant for the browser, a field or a dialog. */
export function gameKey(event: KeyboardEvent): string | null {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return null;
  const target = event.target as Element;
  if (target.closest('input, textarea, select') || [...dialogs].some(({ open }) => open)) {
    return null;
  }
  if (event.key.length === 1 && !event.shiftKey) legends[event.code] = event.key.toUpperCase();
  return event.code;
}

export function legend(code: string): string {
  return legends[code]?.trim() || (NAMED[code] ?? code.replace(/^(Key|Digit)/, ''));
}

// Only some browsers report the layout, in a secure context. Elsewhere `gameKey` records each key.
type Keyboard = { getLayoutMap(): Promise<Map<string, string>> };
void (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap().then((layout) => {
  for (const [code, key] of layout) legends[code] = key.toUpperCase();
});
