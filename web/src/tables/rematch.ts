import { attempt, request } from '../app/api';
import { once } from '../app/once';
import { go } from '../app/router.svelte';
import { toast } from '../app/toasts.svelte';
import type { Table } from '../app/types';
import type { Connection } from './connection/connection.svelte';
import { playsAlone } from './seats';
import { countdownFor } from './starting';

export const AGAIN_KEY = 'KeyP';

// Keeps the next table from dealing before its rules are changed, which stops this countdown.
const SECONDS_TO_CHANGE_RULES = 30;

export function isOnlyPerson(live: Connection): boolean {
  return playsAlone(live.table);
}

export function mayAskRematch(live: Connection): boolean {
  return !live.table.classroom && (live.table.you !== null || live.actsAsHost);
}

/** Opens the table that follows a finished game, or goes to it. A big screen stays one. */
export async function playAgain(live: Connection): Promise<void> {
  const { rematch } = live.table;
  if (rematch) go(`/${live.bigScreen ? 'tv' : 't'}/${rematch}`);
  else if (mayAskRematch(live)) await live.ask('/rematch', countdownFor(live.table));
}

/** For the host: takes everyone along to a game with other options. */
export const playAgainWith = once(async (live: Connection, options: object): Promise<void> => {
  if (live.table.rematch) return playAgain(live);
  if (!live.actsAsHost) return toast('Only the host can change the rules for the next game.');
  await attempt(async () => {
    const { rematch } = await request<Table>('POST', `/tables/${live.code}/rematch`, {
      countdown: SECONDS_TO_CHANGE_RULES,
    });
    const next = await request<Table>('PUT', `/tables/${rematch}/options`, { options });
    await request('POST', `/tables/${rematch}/start`, countdownFor(next));
  });
});
