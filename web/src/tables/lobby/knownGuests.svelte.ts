// The members of a club who have no device, and whom this screen may seat.
import { request } from '../../app/api';
import type { Schemas } from '../../app/types';
import type { Connection } from '../connection/connection.svelte';

/** For a component's script. The server is asked again whenever the seats change. */
export function knownGuests(
  live: () => Connection,
  { inRound = false } = {},
): { readonly all: Schemas['GuestInfo'][] } {
  let all = $state.raw<Schemas['GuestInfo'][]>([]);
  const seating = $derived.by(() => {
    const { club, classroom, status, seats, you } = live().table;
    const open = classroom ? status !== 'finished' && seats.length > 1 : status === 'waiting';
    if (!club || inRound !== Boolean(classroom) || !open || you === null || live().bigScreen)
      return '';
    return JSON.stringify(seats.map(({ player, name, present }) => [player, name, present]));
  });
  const code = $derived(live().table.code);

  $effect(() => {
    if (!seating) return void (all = []);
    let current = true;
    request<Schemas['GuestInfo'][]>('GET', `/tables/${code}/guests`).then(
      (found) => current && (all = found),
      () => {}, // The table itself says when the connection is lost.
    );
    return () => (current = false);
  });

  return {
    get all() {
      return all;
    },
  };
}
