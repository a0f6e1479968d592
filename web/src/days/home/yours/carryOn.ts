import type { HomeFeed, HomeGame } from '../../../app/live/homeFeed.svelte';

const FRESH_SECONDS = 24 * 3600;

/** The unfinished game that heads the home page while no turn waits. */
export function gameToCarryOn({
  games,
  now,
}: NonNullable<HomeFeed['value']>): HomeGame | undefined {
  if (games.your_turn.length) return undefined;
  return games.abandoned.find((game) => now - game.moved_at < FRESH_SECONDS);
}
