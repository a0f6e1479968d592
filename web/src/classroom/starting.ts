import { attempt, request } from '../app/api';
import { go } from '../app/router.svelte';
import type { Schemas } from '../app/types';
import type { GameEntry } from '../table/game';

export async function newClass(game: GameEntry): Promise<void> {
  const lesson = { game: game.id, options: game.quickOptions };
  const made = await attempt(() => request<Schemas['Class']>('POST', '/classes', lesson));
  if (made) go(`/c/${made.code}`);
}
