import { attempt, request } from '../app/api';
import { remembered } from '../app/remembered.svelte';
import { go } from '../app/router.svelte';
import type { Table } from '../app/types';
import type { GameEntry } from './game';

/** What this player chose last time. */
type Habits = { level: number; options: object };

const habits: Record<string, Habits> = {};

export function habitsOf(game: GameEntry): Habits {
  return (habits[game.id] ??= remembered(`habits.${game.id}`, { level: 1, options: {} }));
}

export async function newTable(game: GameEntry): Promise<void> {
  await attempt(async () => go(`/t/${await create(game, habitsOf(game).options)}`));
}

export const ONE_SCREEN = '?one-screen';

export async function oneScreen(game: GameEntry): Promise<void> {
  await attempt(async () => go(`/t/${await create(game, game.oneScreenOptions)}${ONE_SCREEN}`));
}

export async function playNow(game: GameEntry, options: object, bot?: number): Promise<void> {
  await attempt(async () => {
    const [code] = await Promise.all([create(game, options), game.load()]);
    if (bot) await request('POST', `/tables/${code}/seats`, { bot });
    await request('POST', `/tables/${code}/start`);
    go(`/t/${code}`);
  });
}

/** Goes to the table that this path answers with. */
export async function openTable(path: string): Promise<void> {
  await attempt(async () => go(`/t/${(await request<Table>('POST', path)).code}`));
}

async function create(game: GameEntry, options: object): Promise<string> {
  return (await request<Table>('POST', '/tables', { game: game.id, options })).code;
}
