import { attempt, request } from '../app/api';
import { once } from '../app/once';
import { go } from '../app/router.svelte';
import type { Schemas } from '../app/types';
import type { GameEntry } from '../tables/game';

export const newClub = once(async (game: GameEntry) => {
  const plan = { game: game.id, options: game.friendlyOptions };
  const made = await attempt(() => request<Schemas['ClubInfo']>('POST', '/classes', plan));
  if (made) go(`/c/${made.code}`);
});
