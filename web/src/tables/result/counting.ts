// What a game counts for, in players' words. The server decides it.
import { host } from '../../app/host';
import type { Schemas, Table } from '../../app/types';
import { createContext } from 'svelte';
import { request } from '../../app/api';
import type { Connection } from '../connection/connection.svelte';
import { isDaily } from '../daily';
import { cautionOf, costFrom, type CostlyAction } from './costs';

/** Why a game does not count. Each follows "Not rated:" or "No record:". */
export const BECAUSE: Record<NonNullable<Table['why_not_rated']>, string> = {
  never_played: 'it ended before it was under way',
  given_up: 'it was given up',
  offline: 'it was played offline',
  practice: 'a drill is practice',
  repeated_daily: 'only the first attempt counts',
  chosen_deal: 'the deal was chosen',
  shared_screen: 'players share a screen',
  left: 'you did not stay to the end',
  ended_early: 'it was ended early',
  fell_short: 'it was not cleared',
  hint: 'a hint was used',
  allowed_word: 'the table allowed a word',
  bot: 'a bot has a seat',
  paused: 'it was paused or interrupted',
  too_few_people: 'that takes two or more people',
  hints_allowed: 'hints are allowed',
  ended_by_agreement: 'everyone agreed to end it',
  latecomer: 'you sat down after the deal',
  spectator: 'you are watching',
  closed: 'whoever runs this server closed the table',
  taken_off: 'whoever runs this server took it off the lists',
  held_back: 'whoever runs this server must first pass so quick a time',
  not_kept: 'the reason was not kept',
};

type Counts = Schemas['Counts'];

/** Ratings are between people, so a game with a bot does not mention them. */
export function mentionsRatings({ seats, why_not_rated }: Table): boolean {
  if (host.device) return false;
  return seats.length > 1 && why_not_rated !== 'bot' && seats.every(({ player }) => player);
}

export function ratedSentence(table: Table): string {
  return table.why_not_rated ? `Not rated: ${BECAUSE[table.why_not_rated]}.` : 'Rated';
}

/** Why someone ranks last. Each follows their name. */
export function ranksLast(name: string, why: NonNullable<Table['why_last'][number]>): string {
  return {
    left: `${name} left, and so ranks last.`,
    ended: `${name} ended the game, and so ranks last.`,
    removed_rival: `${name} removed a player, and so ranks last.`,
    gave_seat: `${name} gave a seat away, and so ranks last.`,
    gave_hints: `${name} allowed hints, and so ranks last.`,
    away: `${name} was away too long, and so ranks last.`,
    stand_in: `${name} did not come back, and so ranks last.`,
    never_came: `${name} never came, and so ranks last.`,
  }[why];
}

export interface Terms {
  /** What the action would cost this player, or null if nothing. */
  cost: string | null;
  counts: Counts | null;
}

/** `seat` is whom it is done to. */
export async function termsOf(
  action: CostlyAction,
  live: Connection,
  seat?: number,
): Promise<Terms> {
  const { table } = live;
  if (table.status !== 'playing') return { cost: null, counts: null };
  const counts = await countsOf(live).catch(() => null);
  if (!counts)
    return { cost: cautionOf(action, { rated: table.rated, daily: isDaily(table) }), counts };
  const people = new Set(table.seats.map((each) => each.player).filter(Boolean));
  const cost = costFrom(action, counts, {
    daily: isDaily(table),
    solo: people.size === 1,
    seated: table.you !== null,
    rated: table.rated,
    alreadyLast: table.ranked_last.includes(table.you ?? -1),
    seat,
  });
  return { cost, counts };
}

export const costOf = async (action: CostlyAction, live: Connection): Promise<string | null> =>
  (await termsOf(action, live)).cost;

/** What the finished game on screen counted for. `Result` asks once, for all of its parts. */
export const [resultHere, provideResult] = createContext<() => Promise<Counts>>();

export function countsOf(live: Connection): Promise<Counts> {
  return request('GET', `/tables/${live.code}/counts`);
}
