import { attempt, request } from '../app/api';
import { remembered } from '../app/browser/remembered.svelte';
import { newId, once } from '../app/once';
import { go, route } from '../app/router.svelte';
import type { Table } from '../app/types';
import type { GameEntry } from './game';
import { inForce, lengthOf } from './lengths';
import { playsAlone } from './seats';

/** What this player chose last time. */
type LastChoices = { options: object; playedSomeone: boolean };

const lastChoices: Record<string, LastChoices> = {};

export function lastChoicesOf(game: GameEntry): LastChoices {
  return (lastChoices[game.id] ??= remembered(`habits.${game.id}`, {
    options: {},
    playedSomeone: false,
  }));
}

/** The body of a request to deal. A countdown lets other people step out, or readies a race. */
export function countdownFor(table: Table): { countdown: boolean } {
  return { countdown: table.seats.length > 1 && (table.race || !playsAlone(table)) };
}

export async function newTable(game: GameEntry): Promise<void> {
  // Games over days have a button of their own.
  const options = Object.fromEntries(
    Object.entries(lastChoicesOf(game).options).filter(
      ([name]) => !(name in (game.daysOptions ?? {})),
    ),
  );
  await openOnce(
    '/tables',
    { game: game.id, options: game.renewed?.(options) ?? options },
    async (table) => {
      // This table is for friends, so rules for one player are not carried over.
      if (table.max_seats > 1) return;
      await request('PUT', `/tables/${table.code}/options`, { options: {} });
    },
  );
}

export async function overDays(game: GameEntry): Promise<void> {
  await openOnce('/tables', { game: game.id, options: game.daysOptions });
}

export function isOverDays({ daysOptions }: GameEntry, { options }: Table): boolean {
  return !!daysOptions && inForce(daysOptions, options);
}

export const ONE_SCREEN = '?one-screen';

export async function oneScreen(game: GameEntry): Promise<void> {
  await openOnce(
    '/tables',
    { game: game.id, options: game.oneScreenOptions },
    undefined,
    ONE_SCREEN,
  );
}

/** Against a named bot, or else the rival at which this player wins about half their games. */
export function playBot(game: GameEntry, level?: number): Promise<void> {
  const length = game.lengths[lengthOf(game, lastChoicesOf(game).options)];
  return playNow(game, { ...game.friendlyOptions, ...length }, level ?? 'ladder');
}

export async function playNow(
  game: GameEntry,
  options: object,
  bot?: number | 'ladder',
): Promise<void> {
  const loading = game.load();
  await openOnce('/tables', { game: game.id, options }, async (table) => {
    if (table.status !== 'waiting') return;
    const path = `/tables/${table.code}`;
    if (bot && table.seats.length === 1) table = await request('POST', `${path}/seats`, { bot });
    await loading;
    await request('POST', `${path}/start`, countdownFor(table));
  });
}

export const playSomeone = once(async (game: GameEntry): Promise<void> => {
  void game.load();
  const table = await attempt(() => request<Table>('POST', '/tables/quick', { game: game.id }));
  if (!table) return;
  lastChoicesOf(game).playedSomeone = true;
  go(`/t/${table.code}`, { replace: route.path.startsWith('/t/') });
});

/** Posts to a route that answers with a table, and goes to that table. */
export async function openTable(path: string, body: object = {}): Promise<void> {
  await openOnce(path, body);
}

/** The last opening, if it failed. Its table may exist, so another try sends the same id. */
let unfinished: { wish: string; id: string } | undefined;

const openOnce = once(
  async (path: string, body: object, prepare?: (table: Table) => Promise<void>, query?: string) => {
    const wish = JSON.stringify([path, body]);
    if (unfinished?.wish !== wish) unfinished = { wish, id: newId() };
    const { id } = unfinished;
    await attempt(async () => {
      const table = await request<Table>('POST', path, { ...body, id });
      await prepare?.(table);
      unfinished = undefined;
      go(`/t/${table.code}${query ?? ''}`);
    });
  },
);
