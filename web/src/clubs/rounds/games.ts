import { decimal, listed } from '../../app/format';
import { plural } from '../../app/languages/words';
import type { Schemas } from '../../app/types';

const MOST_NAMED = 6;

type Round = Schemas['RoundInfo'];
type Game = Schemas['GameInfo'];

/** Someone with no rival. Unless they are absent, it is worth a point. */
export function isBye({ entries }: Game, { table_size }: Round): boolean {
  return table_size > 1 && entries.length === 1;
}

export function hasResult({ entries }: Game): boolean {
  return entries.some(({ state }) => state === 'played' || state === 'absent');
}

/** Not the byes, nor a bracket's empty places. */
export function gamesToPlay(round: Round): Game[] {
  return round.games.filter((game) => game.entries.length && !isBye(game, round));
}

/** Those who have won a place in the knockout's next round. */
export function goingOn(round: Round | null): Schemas['EntryInfo'][] {
  return round?.games.flatMap(({ entries }) => entries.filter(({ goes_on }) => goes_on)) ?? [];
}

/** A sentence on who has not come to this game, or to any that is still on. It may be empty. */
export function absences({ tables }: Schemas['ClubInfo'], game?: Game): string {
  const names = tables
    .filter(({ code, status }) => status !== 'finished' && (!game || code === game.table))
    .flatMap(({ away, names }) => away.map((seat) => names[seat] ?? ''));
  if (!names.length) return '';
  const [count, who] = [names.length, listed(names)];
  return count > MOST_NAMED
    ? plural(
        count,
        '# person never came, and will count as absent.',
        '# people never came, and will count as absent.',
      )
    : plural(
        count,
        `${who} never came, and will count as absent.`,
        `${who} never came, and will count as absent.`,
      );
}

/** A new season begins with no event, whatever the last one ended on. */
export function inSeason(club: Schemas['ClubInfo']): Schemas['ClubInfo'] {
  return club.event?.season === club.season ? club : { ...club, event: null, round: null };
}

export function gameOf(player: string, round: Round): Game | undefined {
  return round.games.findLast(({ entries }) => entries.some((each) => each.player === player));
}

/** Where they are playing in this round, until that game is over. */
export function tableOf(player: string, round: Round | null): string | null {
  const game = round && gameOf(player, round);
  return game?.entries.some(({ state }) => state === 'playing') ? game.table : null;
}

const STAGES: Record<number, string> = { 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' };

export const SEATINGS: Record<Round['seating'], { name: string; about: string }> = {
  random: { name: 'Mixed', about: 'New rivals each round, where that is possible' },
  swiss: { name: 'Swiss', about: 'Everyone plays on, against those who are doing as well' },
  knockout: { name: 'Knockout', about: 'Seeded from the standings, until one is left' },
};

export function eventName({ name, number }: Schemas['EventInfo']): string {
  return name || `Event ${number}`;
}

/** A knockout's round, by how many games it has. */
export function stageName(games: number): string {
  return STAGES[games] ?? plural(games, '# table', '# tables');
}

export function roundName({ kind, number, seating, table_size, games }: Round): string {
  if (number === null) return kind === 'real_cards' ? 'With real cards' : 'Open table';
  return (seating === 'knockout' && table_size > 1 && STAGES[games.length]) || `Round ${number}`;
}

export function sizeName(size: number): string {
  if (size === 1) return 'One puzzle for all';
  return size === 2 ? 'Pairs' : `Tables of ${size}`;
}

/** Points are shown to two places. */
export const rounded = (points: number): number => Math.round(points * 100) / 100;

export const pointsFigure = (points: number): string => decimal(rounded(points));
