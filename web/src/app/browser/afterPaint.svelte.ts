import { untrack } from 'svelte';
import { onChange } from '../changes.svelte';

const waiting: (() => void)[] = [];

/** Puts work off until the next frame is drawn. It all runs together, and so costs one more frame. */
export function afterPaint(work: () => void): void {
  // A hidden tab draws no frames.
  if (document.hidden) return work();
  if (waiting.push(work) > 1) return;
  requestAnimationFrame(() => {
    const due = waiting.splice(0);
    setTimeout(() => due.forEach((each) => each()));
  });
}

/** A value that follows another by a frame, for what matters less than the cards. */
export function aFrameLater<T>(read: () => T): { readonly current: T } {
  let shown = $state.raw(untrack(read));
  let latest = untrack(read);
  onChange(read, (now) => {
    latest = now;
    afterPaint(() => (shown = latest));
  });
  return {
    get current() {
      return shown;
    },
  };
}
