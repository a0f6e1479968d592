// The second tap of a double tap must do nothing, whatever is under the finger by then.
import { onChange } from '../../app/changes.svelte';
import { once } from '../../app/once';
import { afterDoubleTap, Guard } from '../../app/settling';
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
    return afterDoubleTap(() => (settled = true));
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
  let last = '';
  const repeat = new Guard();
  return once(async (move: Move) => {
    if (JSON.stringify(move) === last && repeat.isUp()) return false;
    last = JSON.stringify(move);
    repeat.raise();
    const movedBy = reader();
    const refusal = await live.move(move);
    if (refusal && reader() === movedBy) toast(refusal);
    return !refusal;
  });
}
