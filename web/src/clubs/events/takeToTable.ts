import { remembered } from '../../app/browser/remembered.svelte';
import { me } from '../../people/me.svelte';
import { go } from '../../app/router.svelte';

const taken = remembered('takenToRound', { seat: '' });

/** Only once for each table, so that a leader who plays can come back to run the round. */
export function takeToTable(table: string | null): void {
  const seat = `${me.id} ${table}`;
  if (!table || taken.seat === seat) return;
  taken.seat = seat;
  go(`/t/${table}`, { replace: true });
}
