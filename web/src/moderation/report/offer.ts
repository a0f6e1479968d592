import { attempt, request } from '../../app/api';
import { askFirst } from '../../app/askFirst.svelte';
import { toast } from '../../app/toasts.svelte';
import { me } from '../../people/me.svelte';

/** After a host has silenced or removed someone, whose messages are then hidden. */
export async function offerToReport(code: string, player: string, title: string): Promise<void> {
  const cost =
    'Report them too? Whoever runs this server will see their name, their last messages here, and your name. Nobody else is told.';
  if (me.school || !(await askFirst({ title, cost, confirm: 'Report them', cancel: 'No, thanks' })))
    return;
  await attempt(async () => {
    await request('POST', `/tables/${code}/reports`, { kind: 'player', player });
    toast('Reported. Thank you.');
  });
}
