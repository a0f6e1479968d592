// How a finished game came out for one player, in their words.
import { host } from '../../app/host';
import { duration, figure, secondsBetween, signed } from '../../app/format';
import type { Schemas, Table } from '../../app/types';
import { BECAUSE } from './counting';
import type { Telling } from './story';

type Counts = Schemas['Counts'];
type Ranked = Pick<Table, 'result' | 'ranked_last'>;

/** Nobody who ranks last is crowned, whatever their score. */
export function winnersOf({ result, ranked_last }: Ranked): number[] {
  if (!result) return [];
  const stands = (seat: number) => !ranked_last.includes(seat);
  if (!ranked_last.length || result.winners.some(stands)) return result.winners.filter(stands);
  const standing = [...result.scores.keys()].filter(stands);
  const best = Math.max(...standing.map((seat) => result.scores[seat]!));
  return standing.filter((seat) => result.scores[seat] === best);
}

export function verdictOf(live: Telling, matchWinner?: number | null): string {
  const winners = winnersOf(live.table);
  const [first, second] = winners.toSorted((a, b) => +live.isYou(b) - +live.isYou(a));
  if (first === undefined) return 'Game over';
  if (winners.length > 2) return 'The win is shared';
  const name = live.nameOf(first);
  if (second !== undefined) {
    const other = live.nameOf(second);
    return live.isYou(first)
      ? `You and ${other} share the win`
      : `${name} and ${other} share the win`;
  }
  if (live.isYou(first)) return first === matchWinner ? 'You win the match!' : 'You win!';
  return first === matchWinner ? `${name} wins the match` : `${name} wins`;
}

export function ratingChange(before: number, after: number): string {
  return `${after < before ? '' : '+'}${signed(after - before)}`;
}

export function ratingLine({ why_not, before, after }: Counts['rating']): string | null {
  if (before !== null && after !== null) {
    return `Your rating: ${before} → ${after} (${ratingChange(before, after)})`;
  }
  if (!why_not || why_not === 'spectator' || why_not === 'not_kept') return null;
  return `Not rated: ${BECAUSE[why_not]}.`;
}

export function recordLine(
  { why_not, held_back }: Counts['record'],
  daily: boolean,
): string | null {
  if (held_back && host.device) return null;
  if (held_back) return 'A time this quick is on no list until whoever runs this server passes it.';
  if (!why_not || why_not === 'spectator') return null;
  return daily ? `No rank: ${BECAUSE[why_not]}.` : `No record: ${BECAUSE[why_not]}.`;
}

export function rivalLine({ rung, rungs, climbed }: Schemas['NextRival']): string {
  if (climbed > 0) return `You move up! Your next rival’s strength is ${rung} out of ${rungs}.`;
  if (climbed < 0) return `Your next rival is gentler: strength ${rung} out of ${rungs}.`;
  return `Your next rival is just as strong: ${rung} out of ${rungs}.`;
}

export function dealLine(deal: Schemas['OriginalDeal'], seats: number): string {
  const { name, measure, figure: theirs, yours } = deal;
  const mark = figure(theirs, measure);
  if (seats !== deal.seats)
    return deal.seats === 1
      ? `${name}’s ${mark} was made alone, so it is not compared.`
      : `${name}’s ${mark} was made at a table of ${deal.seats}, so it is not compared.`;
  if (yours === null) return `${name}’s ${mark} is beaten only by a whole game with no hint.`;
  const gap = measure === 'seconds' ? secondsBetween(yours, theirs) : Math.abs(yours - theirs);
  if (!gap) return `You matched ${name}’s ${mark}.`;
  const by = measure === 'seconds' ? duration(gap) : gap;
  const better = measure === 'seconds' ? yours < theirs : yours > theirs;
  return better
    ? `You beat ${name}’s ${mark} by ${by}!`
    : `You were ${by} behind ${name}’s ${mark}.`;
}

/** The line of a daily's shared text that says whether it counted. */
export function shareRemark({ record, daily }: Pick<Counts, 'record' | 'daily'>): string[] {
  if (record.why_not === 'repeated_daily') return ['A replay, not ranked'];
  if (record.why_not) return [`Not ranked: ${BECAUSE[record.why_not]}`];
  return daily ? [`Rank ${daily.rank} of ${daily.of}`] : [];
}
