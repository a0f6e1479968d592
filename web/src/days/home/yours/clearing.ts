import { attempt, request } from '../../../app/api';
import { askFirst } from '../../../app/askFirst.svelte';
import { sentences } from '../../../app/format';
import { phrase, plural } from '../../../app/languages/words';
import type { HomeGame } from '../../../app/live/homeFeed.svelte';

export async function clearGames(games: HomeGame[]): Promise<void> {
  const daily = games.some((game) => game.daily);
  const sure = await askFirst({
    title: plural(games.length, 'Clear # game?', 'Clear # games?'),
    cost: sentences(
      'You give up these games, which no other player is in. They count as neither won nor lost, and cannot be resumed.',
      daily && 'A daily puzzle among them counts as your attempt.',
    ),
    confirm: phrase('Clear', 'games from a list'),
    cancel: 'Keep',
    danger: true,
  });
  if (sure) await clear(games);
}

export async function closeTable(table: HomeGame): Promise<void> {
  const sure = await askFirst({
    title: 'Close this table?',
    cost: 'Anyone who has its link will no longer be able to join.',
    confirm: 'Close the table',
    cancel: 'Keep',
    danger: true,
  });
  if (sure) await clear([table]);
}

async function clear(games: HomeGame[]): Promise<void> {
  await attempt(() => request('POST', '/me/home/clear', { codes: games.map(({ code }) => code) }));
}
