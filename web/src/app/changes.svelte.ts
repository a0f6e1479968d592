import { untrack } from 'svelte';

/** Calls back whenever a value changes, with what it was before, but not for its first value. */
export function onChange<T>(read: () => T, changed: (now: T, before: T) => void): void {
  let before = untrack(read);
  $effect.pre(() => {
    const now = read();
    if (now !== before) untrack(() => changed(now, before));
    before = now;
  });
}
