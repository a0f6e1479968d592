import { attempt, request } from '../../app/api';
import { askFirst } from '../../app/askFirst.svelte';
import type { Challenge } from '../../app/live/homeFeed.svelte';
import { once } from '../../app/once';
import { go } from '../../app/router.svelte';
import { toast } from '../../app/toasts.svelte';
import { gameCalled } from '../../games';

export type Rival = { id: string; name: string };
type Kind = Pick<Challenge, 'game' | 'pace'>;

export const EVERYONE = 'everyone';

export function kindInWords({ game, pace }: Kind): string {
  const { title } = gameCalled(game)!;
  return pace === 'days' ? `${title}, over days` : `${title}, right now`;
}

/** True once it is sent. It is accepted at once if the rival has made the same one. */
export const challenge = once(async (rival: Rival, kind: Kind) => {
  const body = { rival: rival.id, ...kind };
  const made = await attempt(() => request<Challenge>('POST', '/challenges', body));
  if (made?.code) go(`/t/${made.code}`);
  else if (made) toast(`Challenge sent to ${rival.name}. The answer will be on your home page.`);
  return Boolean(made);
});

export const accept = once(async ({ id }: Challenge) => {
  const accepted = await attempt(() => request<Challenge>('POST', `/challenges/${id}/accept`));
  if (accepted) go(`/t/${accepted.code}`);
});

export async function decline({ id, challenger_id }: Challenge, name: string): Promise<void> {
  const answer = await askFirst({
    title: 'Decline this challenge?',
    cost: `${name} will see that you declined.`,
    confirm: 'Decline',
    others: [{ label: 'Decline, and refuse their next ones', value: 'refuse' }],
  });
  if (answer === 'refuse') await setRefused(challenger_id, true);
  else if (answer) await attempt(() => request('POST', `/challenges/${id}/decline`));
}

export async function withdraw({ id }: Challenge): Promise<void> {
  await attempt(() => request('DELETE', `/challenges/${id}`));
}

export async function setRefused(whom: string, refused: boolean): Promise<void> {
  await attempt(() => request(refused ? 'PUT' : 'DELETE', `/me/refused/${whom}`));
}
