import { once } from '../app/once';
import { toast } from '../app/toasts.svelte';
import type { Connection } from './connection/connection.svelte';
import { isDaily } from './daily';
import { askAbout } from './questions';
import { isOnlyPerson, mayAskRematch, playAgain } from './rematch.svelte';
import { costOf } from './result/counting';

/** Whether this game can be thrown away for a new one. A daily's one attempt cannot. */
export function mayRestart(live: Connection): boolean {
  return live.actsAsHost && mayAskRematch(live) && isOnlyPerson(live) && !isDaily(live.table);
}

/** The one way to start again. A game in progress is ended after a question, unless `instant`. */
export const restart = once(async (live: Connection, how?: { instant?: boolean }) => {
  if (live.table.status === 'playing') {
    if (isDaily(live.table)) return toast('A daily puzzle cannot be started again.');
    if (!mayRestart(live) || !(how?.instant || (await meansToRestart(live)))) return;
  }
  // The game may have ended while the question was open.
  if (live.table.status === 'finished' || (await live.ask('/end'))) await playAgain(live);
});

async function meansToRestart(live: Connection): Promise<boolean> {
  return Boolean(
    await askAbout(live, {
      title: 'Start again?',
      cost: (await costOf('restart', live)) ?? 'This game ends, and new cards are dealt.',
      confirm: 'Start again',
      cancel: 'Keep playing',
    }),
  );
}
