// A score sheet as it is stored, and what can be read from it.
import { same } from '../../../app/browser/merge';
import type { Options, RoundScore } from '../types';
import type { WordRules } from './checkWord';
import { cardsIn, runsIn, type Typed } from './typedCards';

export type Rules = WordRules &
  Pick<Options, 'rounds' | 'bonuses' | 'floor_at_zero' | 'challenges'>;

/** One player's round. */
export interface Entry {
  words: Typed;
  left: Typed;
  /** By the key of the word. */
  challengers: Record<string, number | null>;
  /** Takes the place of the cards. `most` and `longest` keep that bonus from everyone else. */
  plain?: { score: number | null; most: boolean; longest: boolean };
}

export interface Round {
  /** By seat. */
  entries: Entry[];
  /** Whose the score's lines are. Without it, everyone who has an entry played. */
  seats?: number[];
  score: RoundScore;
  /** Words that were counted though the dictionary lacks them. */
  excused?: string[];
}

export interface Sheet {
  names: string[];
  begun: boolean;
  /** In seconds, or 0 if it is not known. */
  begunAt: number;
  rules: Rules;
  rounds: Round[];
  /** What is being typed, by round, so that correcting an earlier round keeps the current draft. */
  drafts: Record<number, Entry[]>;
  /** By seat: the points that a latecomer was given, and who has left. */
  starts: Record<number, number>;
  away: Record<number, boolean>;
}

export const MOST_PLAIN_SCORE = 999;

export const blankSheet = (): Sheet => ({
  names: ['', ''],
  rules: {
    dictionary: 'full',
    family: false,
    allowed_words: [],
    rounds: 8,
    bonuses: 'both',
    floor_at_zero: false,
    challenges: false,
  },
  begun: false,
  begunAt: 0,
  rounds: [],
  drafts: {},
  starts: {},
  away: {},
});

/**
 * Which to keep of this device's sheet and the profile's, which both come from `base`. Null is no
 * sheet. A change outlives a deletion, and no scored round is ever overwritten unseen.
 */
export function reconciled(
  base: Sheet | null,
  mine: Sheet | null,
  theirs: Sheet | null,
): 'mine' | 'theirs' | 'both' {
  if (same(base, theirs) || same(mine, theirs)) return 'mine';
  if (same(base, mine) || !mine) return 'theirs';
  const seen = (round: Round, at: number) =>
    [mine, base].some((each) => same(round, each?.rounds[at]));
  return !theirs || theirs.rounds.every(seen) ? 'mine' : 'both';
}

/** Namesakes are numbered by seat. */
export function namesOn({ names }: Pick<Sheet, 'names'>): string[] {
  const given = names.map((name, seat) => name.trim() || `Player ${seat + 1}`);
  const shared = (name: string) =>
    given.filter((each) => each.toLowerCase() === name.toLowerCase()).length > 1;
  return given.map((name, seat) => (shared(name) ? `${name} (${seat + 1})` : name));
}

export const seatsOf = (round: Round): number[] => round.seats ?? [...round.entries.keys()];

export const stillPlaying = (sheet: Sheet): number[] =>
  [...sheet.names.keys()].filter((seat) => !sheet.away[seat]);

export function seatsIn(sheet: Sheet, round: number): number[] {
  const scored = sheet.rounds[round];
  return scored ? seatsOf(scored) : stillPlaying(sheet);
}

/** A game that was shortened keeps its later rounds, but does not count them. */
export const countedRounds = (sheet: Sheet): Round[] => sheet.rounds.slice(0, sheet.rules.rounds);

export function lineOf(round: Round, seat: number): RoundScore['lines'][number] | undefined {
  return round.score.lines[seatsOf(round).indexOf(seat)];
}

export function totalsOn(sheet: Sheet): number[] {
  return sheet.names.map((_, seat) =>
    countedRounds(sheet).reduce(
      (sum, round) => sum + (lineOf(round, seat)?.score ?? 0),
      sheet.starts[seat] ?? 0,
    ),
  );
}

/** The first release stored lines without what they now say of challenges. */
export function fullScore({ score }: Round): RoundScore {
  const added = { withstood: [], challenged_in_vain: [], timed_out: false };
  return { ...score, lines: score.lines.map((line) => ({ ...added, ...line })) };
}

export function cardsOf({
  words,
  left,
}: Entry): { words: string[][]; unused: string[] } | undefined {
  const [laid, unused] = [cardsIn(runsIn(words, 'words')), cardsIn(runsIn(left, 'leftovers'))];
  return laid && unused && { words: laid, unused: unused.flat() };
}
