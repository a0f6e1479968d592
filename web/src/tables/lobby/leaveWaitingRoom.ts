import { me } from '../../people/me.svelte';
import { go } from '../../app/router.svelte';
import type { Connection } from '../connection/connection.svelte';

/** A host hands over to the next person, or else takes the table off the public list. */
export async function leaveWaitingRoom(live: Connection): Promise<void> {
  const others = live.table.seats.filter((seat) => seat.player && seat.player !== me.id);
  const heir = others.find((seat) => seat.present) ?? others[0];
  if (live.isHost && heir) {
    if (!(await live.ask('/host', { player: heir.player }, 'PUT'))) return;
  } else if (live.isHost && live.table.public) {
    if (!(await live.ask('', { public: false }, 'PATCH'))) return;
  }
  const seat = live.ownSeat;
  const back = live.table.club ? `/c/${live.table.club}` : '/';
  if (seat === undefined || (await live.ask(`/seats/${seat}`, undefined, 'DELETE'))) go(back);
}
