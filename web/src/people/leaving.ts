import { request } from '../app/api';
import { clubName, counted, listed } from '../app/format';
import type { Schemas } from '../app/types';
import { me } from './me.svelte';
import { linkStatus } from './personalLink';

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
  const held = listed([
    ...(played ? [counted(played, 'game')] : []),
    ...(led.length ? [`the lead of ${listed(led)}`] : []),
  ]);
  const forGood = games > 0 && !another_way_in && !me.shared;
  const wayBack = forGood
    ? 'There is no other way back to them. If that is you, first get a personal link in your profile.'
    : 'Its link, card, email or another device brings it back.';
  const cost = `This signs the device out of “${me.name}”${games ? `, who has ${held}. ${wayBack}` : '.'}`;
  return { games, forGood, cost };
}
