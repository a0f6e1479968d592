import type { Schemas } from '../../app/types';
import { duration, signed } from '../../app/format';
import { pointsFigure } from '../rounds/games';

/** None until there is a result, since everyone would share the first place. */
export function rowsOf(fetched: Schemas['Standings'] | undefined): Schemas['StandingInfo'][] {
  const rows = fetched?.standings ?? [];
  return rows.some(({ played, byes, absences }) => played || byes || absences) ? rows : [];
}

export const onThePodium = (shown: Schemas['Standings'] | undefined) =>
  rowsOf(shown).filter(({ player }) => shown!.podium.includes(player));

type Standing = Schemas['StandingInfo'];

/** Why someone is above the next in the list. Empty if their points say it, or they share a rank. */
export function whyAhead(own: Standing, next: Standing | undefined): string {
  if (!own.ahead_on || !next) return '';
  const both = (figure: (each: Standing) => string) => `${figure(own)} to ${figure(next)}`;
  const reasons = {
    knockout: 'got further in the knockout',
    rivals_points: `met stronger rivals (${both((each) => pointsFigure(each.rivals_points))})`,
    wins: `more wins (${both((each) => String(each.wins))})`,
    score: `higher total score (${both((each) => signed(each.score))})`,
    seconds: `faster (${both(({ seconds }) => (seconds === null ? 'no time' : duration(seconds)))})`,
  };
  return `Above ${next.name}: ${reasons[own.ahead_on]}`;
}
