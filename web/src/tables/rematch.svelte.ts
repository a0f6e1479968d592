import { untrack } from 'svelte';
import { attempt, request } from '../app/api';
import { once } from '../app/once';
import { go, route } from '../app/router.svelte';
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

/** Opens the table that follows a finished game, or sits down at it. A big screen stays one. */
export async function playAgain(live: Connection): Promise<void> {
  const played = live.table.you !== null;
  if (!live.table.rematch && mayAskRematch(live))
    await live.ask('/rematch', countdownFor(live.table));
  const { rematch } = live.table;
  if (!rematch) return;
  const next = await request<Table>('GET', `/tables/${rematch}`).catch(() => undefined);
  // The waiting room says why, if there is no seat to be had.
  if (played && next?.status === 'waiting' && next.you === null)
    await request('POST', `/tables/${rematch}/seats`).catch(() => {});
  goToRematch(live);
}

function goToRematch(live: Connection): void {
  const path = `/t/${live.table.rematch}`;
  if (route.path !== path) go(path, { replace: true });
}

/**
 * Takes a screen along to a live rematch, if it has shown the result. Over days a rematch is a
 * challenge, which its players answer in their own time.
 */
export function followRematch(live: Connection, overDays: () => boolean): void {
  let showedResult = false;
  $effect(() => {
    if (!live.loaded) return;
    const { status, rematch } = live.loaded;
    if (!rematch) showedResult = live.bigScreen || status === 'finished';
    else if (showedResult && !overDays()) untrack(() => goToRematch(live));
  });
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
    go(`/t/${rematch}`, { replace: true });
  });
});
