// What pausing, leaving and a host's powers cost, as sentences for a question.
import type { Schemas } from '../../app/types';

export type CostlyAction =
  'pause' | 'hint' | 'restart' | 'leave' | 'end' | 'unseat' | 'giveHints' | 'standIn';

export interface Situation {
  daily: boolean;
  solo: boolean;
  seated: boolean;
  rated: boolean;
  alreadyLast: boolean;
  /** Whom it is done to. */
  seat?: number;
}

type Counts = Schemas['Counts'];

const YOU_RANK_LAST = 'This game is rated, and you will rank last.';
const NEVER_PLAYED = 'The game is not under way yet, so it will count for nothing.';
const LAST_UNLESS_BACK = 'This game is rated. They rank last unless they return before the end.';
const UNSEATING = {
  free: null,
  you_rank_last: 'This game is rated, and they have not been away for long. You will rank last.',
  they_rank_last: 'They have been away for long enough, so it costs you nothing.',
  refused: 'This game is rated, so you can do that only once they have been away for long enough.',
};

export function costFrom(action: CostlyAction, counts: Counts, at: Situation): string | null {
  const hasRankToLose = counts.rating.why_not === null && !at.alreadyLast;
  switch (action) {
    case 'pause':
      if (!counts.pause_costs_record) return null;
      return at.daily
        ? 'After a pause, this puzzle gets no rank on the day’s list.'
        : 'After a pause, this game can set no record.';
    case 'hint':
      if (!counts.hint_costs_record) return null;
      return at.daily
        ? 'After a hint, this puzzle gets no rank on the day’s list.'
        : 'After a hint, this game can set no record.';
    case 'restart':
      return givingUp(counts, at);
    case 'leave':
      return at.solo ? givingUp(counts, at) : wayOut(counts.leaving, at);
    case 'end':
      return at.solo ? givingUp(counts, at) : wayOut(counts.ending, at);
    case 'unseat':
      return UNSEATING[counts.seats[at.seat!]?.unseating ?? 'free'];
    case 'standIn':
      return counts.seats[at.seat!]?.stand_in === 'they_rank_last' ? LAST_UNLESS_BACK : null;
    case 'giveHints':
      if (at.rated && !at.seated) return 'This game will no longer be rated.';
      return hasRankToLose
        ? 'This game is rated. Unless everyone agrees, you will rank last.'
        : null;
  }
}

/** For when the server cannot be asked. */
export function cautionOf(
  action: CostlyAction,
  { rated, daily }: Pick<Situation, 'rated' | 'daily'>,
): string {
  if (action === 'pause' || action === 'hint') return 'This may keep the game out of your records.';
  if (rated) return 'This game is rated, and you may rank last.';
  return daily ? 'Your attempt will be over.' : 'This may keep the game out of your records.';
}

function givingUp({ record }: Counts, { daily }: Situation): string {
  return daily && record.why_not !== 'repeated_daily'
    ? 'This is your one attempt that counts. Given up, it gets no rank and adds nothing to your streak.'
    : 'This game is given up. It will not count as a game played, or as a best.';
}

function wayOut(cost: Counts['ending'], { rated }: Situation): string | null {
  return {
    free: null,
    you_rank_last: YOU_RANK_LAST,
    others_rank_last: 'Whoever has been away for so long will rank last.',
    never_played: rated ? NEVER_PLAYED : null,
  }[cost];
}
