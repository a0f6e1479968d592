import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { afterDoubleTap } from './settling';

/** Calls back whenever a value changes, with what it was before, but not for its first value. */
export function onChange<T>(read: () => T, changed: (now: T, before: T) => void): void {
  let before = untrack(read);
  $effect.pre(() => {
    const now = read();
    if (now !== before) untrack(() => changed(now, before));
    before = now;
  });
}

/** Ignores taps for a moment after `rows` changes, since they were meant for what was there before. */
export function untappableAfter(rows: () => string | number): Attachment<HTMLElement> {
  return ({ style }) => {
    let cancel: (() => void) | undefined;
    onChange(rows, () => {
      cancel?.();
      style.pointerEvents = 'none';
      cancel = afterDoubleTap(() => (style.pointerEvents = ''));
    });
  };
}
