// Has the server do a round's sums.
import { request } from '../../../app/api';
import { Refusal } from '../../../app/refusals/refusal';
import { renewed } from '../rules/hostList';
import type { RoundScore } from '../types';
import { checkWord } from './checkWord';
import { cardsOf, type Entry, type Round, type Rules } from './sheet';
import { runsIn } from './typedCards';

/** Counts the words that the dictionary lacks, and names them as `excused`. */
export async function scoredLeniently(
  entries: Entry[],
  seats: number[],
  rules: Rules,
): Promise<Round> {
  try {
    return await scored(entries, seats, rules, []);
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'not_a_word') throw error;
  }
  const laid = seats.flatMap((seat) =>
    entries[seat]!.plain ? [] : runsIn(entries[seat]!.words, 'words'),
  );
  const words = [...new Set(laid.map(({ letters }) => letters))];
  const rulings = await Promise.all(words.map((word) => checkWord(word, rules)));
  const unknown = words.filter((_, at) => rulings[at]!.verdict === 'not_a_word');
  return scored(entries, seats, rules, unknown);
}

export async function scored(
  entries: Entry[],
  seats: number[],
  rules: Rules,
  excused: string[],
): Promise<Round> {
  const playing = seats.map((seat) => entries[seat]!);
  const placeOf = (seat?: number | null) => (seats.includes(seat!) ? seats.indexOf(seat!) : null);
  const lines = playing.map((entry) => {
    if (entry.plain) return {};
    const challengeable = rules.challenges ? runsIn(entry.words, 'words') : [];
    return {
      ...cardsOf(entry),
      challengers: challengeable.map(({ key }) => placeOf(entry.challengers[key])),
    };
  });
  const options = {
    ...renewed(rules),
    allowed_words: [...rules.allowed_words, ...excused],
    bonuses: bonusesLeft(playing, rules),
  };
  const score = await request<RoundScore>('POST', '/tools/quiddler/score', { options, lines });
  score.lines = score.lines.map((line, place) => {
    const { plain } = playing[place]!;
    return plain ? { ...line, lost: 0, challenged_in_vain: [], score: plain.score! } : line;
  });
  return { entries, seats, score, excused };
}

export const offers = ({ bonuses }: Rules, bonus: 'most' | 'longest'): boolean =>
  bonuses === 'both' || bonuses === bonus;

/** The bonuses that those with typed words still compete for. */
function bonusesLeft(playing: Entry[], rules: Rules): Rules['bonuses'] {
  if (playing.every(({ plain }) => plain)) return 'none';
  const left = (['most', 'longest'] as const).filter(
    (bonus) => offers(rules, bonus) && !playing.some(({ plain }) => plain?.[bonus]),
  );
  return left.length > 1 ? 'both' : (left[0] ?? 'none');
}
