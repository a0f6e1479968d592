// The second tap of a double tap must do nothing, whatever is under the finger by then.
import { onChange } from '../../app/changes.svelte';
import { DOUBLE_TAP_MS, once } from '../../app/once';
import { toast } from '../../app/toasts.svelte';
import type { Move } from '../../app/types';
import type { Connection } from '../../tables/connection/connection.svelte';

/** False for a moment whenever the value changes, and with it the buttons on the screen. */
export function settledSince(read: () => unknown, { atFirst = true } = {}): () => boolean {
  let settled = $state(atFirst);
  onChange(read, () => (settled = false));
  const value = $derived(read());
  $effect(() => {
    void value;
    const timer = setTimeout(() => (settled = true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  });
  return () => settled;
}

/**
 * Makes one move at a time, and never the same one twice in a moment. True if it was made.
 * A refusal is shown only if the `reader` of the screen is still the one who moved.
 */
export function mover(
  live: Pick<Connection, 'move'>,
  reader = () => '',
): (move: Move) => Promise<boolean | undefined> {
  let last = { move: '', at: 0 };
  return once(async (move: Move) => {
    const tap = { move: JSON.stringify(move), at: performance.now() };
    if (tap.move === last.move && tap.at - last.at < DOUBLE_TAP_MS) return false;
    last = tap;
    const movedBy = reader();
    const refusal = await live.move(move);
    if (refusal && reader() === movedBy) toast(refusal);
    return !refusal;
  });
}
