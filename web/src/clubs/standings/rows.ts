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
  const { name } = next;
  const timeOf = ({ seconds }: Standing) => (seconds === null ? 'no time' : duration(seconds));
  const [ours, theirs] = [own, next].map((each) => ({
    points: pointsFigure(each.rivals_points),
    time: timeOf(each),
  }));
  return {
    knockout: `Above ${name}: got further in the knockout`,
    rivals_points: `Above ${name}: met stronger rivals (${ours!.points} to ${theirs!.points})`,
    wins: `Above ${name}: more wins (${own.wins} to ${next.wins})`,
    score: `Above ${name}: higher total score (${signed(own.score)} to ${signed(next.score)})`,
    seconds: `Above ${name}: faster (${ours!.time} to ${theirs!.time})`,
  }[own.ahead_on];
}
