// What is written beside a seat's face during a game.
import { phrase } from '../../app/languages/words';
import type { SeatInfo, Table } from '../../app/types';
import { me } from '../../people/me.svelte';
import type { IconName } from '../../ui/Icon.svelte';

export type Mark = { text: string; icon?: IconName; tone?: 'active' | 'bad' };

/** Absence comes before what the game says of a seat, and a stand-in or hints after it. */
export function markOn(seat: SeatInfo, status: Table['status'], games: Mark | null): Mark | null {
  if (status === 'finished') return null;
  if (seat.left && !seat.bot) return { text: phrase('left', 'has left the game'), icon: 'close' };
  if (!seat.present && !seat.bot) return { text: phrase('away'), icon: 'away' };
  const standIn: Mark | null = seat.player && seat.bot ? { text: 'bot plays', icon: 'bot' } : null;
  const marked = games ?? standIn;
  return seat.hints ? { text: 'has hints', icon: 'hint', ...marked } : marked;
}

export function nameOn({ name, player, guest }: SeatInfo, bigScreen: boolean): string {
  return (player === me.id && !guest && !bigScreen && me.roster_name) || name;
}
