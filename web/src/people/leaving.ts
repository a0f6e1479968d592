import { request } from '../app/api';
import { clubName, listed, sentences } from '../app/format';
import { plural } from '../app/languages/words';
import type { Schemas } from '../app/types';
import { me } from './me.svelte';

export const linkStatus = () => request<Schemas['LinkStatus']>('GET', '/me/link');

export async function clubsLed(): Promise<string[]> {
  const clubs = await request<Schemas['ClubSummary'][]>('GET', '/classes');
  return clubs.filter((club) => club.leading).map(clubName);
}

/** What it costs to sign this device out. */
export interface Leaving {
  games: number;
  /** There is something in the profile, and no other way in to it. */
  forGood: boolean;
  cost: string;
}

export async function costOfLeaving(): Promise<Leaving> {
  const [{ games, another_way_in }, led] = await Promise.all([linkStatus(), clubsLed()]);
  const played = games - led.length;
  const [{ name }, clubs] = [me, listed(led)];
  let loss = `This signs the device out of “${name}”.`;
  if (played && led.length)
    loss = plural(
      played,
      `This signs the device out of “${name}”, who has # game and the lead of ${clubs}.`,
      `This signs the device out of “${name}”, who has # games and the lead of ${clubs}.`,
    );
  else if (played)
    loss = plural(
      played,
      `This signs the device out of “${name}”, who has # game.`,
      `This signs the device out of “${name}”, who has # games.`,
    );
  else if (led.length)
    loss = `This signs the device out of “${name}”, who has the lead of ${clubs}.`;
  const forGood = games > 0 && !another_way_in && !me.shared;
  const wayBack = forGood
    ? 'There is no other way back to them. If that is you, first get a personal link in your profile.'
    : 'Its link, card, email or another device brings it back.';
  return { games, forGood, cost: sentences(loss, games && wayBack) };
}
