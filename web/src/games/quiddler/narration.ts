// What has happened, in a player's words.
import { listed } from '../../app/format';
import { plural } from '../../app/languages/words';
import type { Schemas, Table } from '../../app/types';
import { written } from './cards/cards';
import { BONUS } from './rules/limits';
import type { Live, Options, RoundScore, View } from './types';

export function turnInWords(
  { seat, took, discarded, timed_out }: Schemas['Turn'],
  live: Live,
): string {
  const [name, taken, card] = [
    live.nameOf(seat),
    written([took ?? '']),
    written([discarded ?? '']),
  ];
  if (live.isYou(seat)) {
    if (!discarded)
      return timed_out ? 'You ran out of time.' : took ? `You took the ${taken}.` : 'You drew.';
    if (timed_out) return `You ran out of time, discarded ${card}.`;
    return took ? `You took the ${taken}, discarded ${card}.` : `You drew, discarded ${card}.`;
  }
  if (!discarded)
    return timed_out
      ? `${name} ran out of time.`
      : took
        ? `${name} took the ${taken}.`
        : `${name} drew.`;
  if (timed_out) return `${name} ran out of time, discarded ${card}.`;
  return took
    ? `${name} took the ${taken}, discarded ${card}.`
    : `${name} drew, discarded ${card}.`;
}

/** What the server will do when this turn runs out. A hidden hand is not named. */
export function timeOutInWords({ time_out, out }: View, { hidden = false } = {}): string {
  if (!time_out || hidden) return 'At zero, the turn is played as the cards lie.';
  const { draws, discard } = time_out;
  const [words, card] = [time_out.words?.map(written).join(', '), discard && written([discard])];
  if (out === null && words) {
    if (!card) return `At zero, you draw, go out with ${words} and discard the card drawn.`;
    return draws
      ? `At zero, you draw, go out with ${words} and discard ${card}.`
      : `At zero, you go out with ${words} and discard ${card}.`;
  }
  if (out === null) {
    if (!card) return 'At zero, you draw and discard the card drawn.';
    return draws ? `At zero, you draw and discard ${card}.` : `At zero, you discard ${card}.`;
  }
  if (!words) {
    if (!card) return 'At zero, you draw, lay no words and discard your dearest leftover.';
    return draws
      ? `At zero, you draw, lay no words and discard ${card}.`
      : `At zero, you lay no words and discard ${card}.`;
  }
  if (!card) return `At zero, you draw, lay ${words} and discard your dearest leftover.`;
  return draws
    ? `At zero, you draw, lay ${words} and discard ${card}.`
    : `At zero, you lay ${words} and discard ${card}.`;
}

export function wentOnWithout({ view, seats, you }: Table<Options, View>): string {
  if (view.phase === 'challenge') return 'At zero, the round is scored, with no more challenges.';
  if (view.phase === 'review') return 'At zero, the next round is dealt.';
  const here = seats.filter((seat) => you !== null && seat.player === seats[you]!.player);
  return timeOutInWords(view, { hidden: here.length > 1 });
}

export function requestEndInWords(word: string, view: View): string {
  const asked = written([word]);
  if (view.allowed_words.includes(word)) return `${asked} is allowed.`;
  if (view.denied_words.includes(word)) return `${asked} is not allowed.`;
  return `The turn is over, so ${asked} needs no answer.`;
}

type Bonus = NonNullable<RoundScore['most_words']>;
type BonusLines = {
  won(name: string, best: number): string;
  yours(best: number): string;
  tied(names: string, best: number): string;
  youTied(names: string, best: number): string;
  none: string;
};

const MOST_WORDS: BonusLines = {
  won: (name, best) => `${name} laid the most words (${best}), for a bonus of ${BONUS}.`,
  yours: (best) => `You laid the most words (${best}), for a bonus of ${BONUS}.`,
  tied: (names, best) => `${names} tied for the most words (${best}), so nobody gets that bonus.`,
  youTied: (names, best) =>
    `You tied with ${names} for the most words (${best}), so nobody gets that bonus.`,
  none: 'No word was laid, so nobody gets the bonus for the most words.',
};
const LONGEST_WORD: BonusLines = {
  won: (name, best) => `${name} laid the longest word (${best} letters), for a bonus of ${BONUS}.`,
  yours: (best) => `You laid the longest word (${best} letters), for a bonus of ${BONUS}.`,
  tied: (names, best) =>
    `${names} tied for the longest word (${best} letters), so nobody gets that bonus.`,
  youTied: (names, best) =>
    `You tied with ${names} for the longest word (${best} letters), so nobody gets that bonus.`,
  none: 'No word was laid, so nobody gets the bonus for the longest word.',
};

/** Who got each bonus, or why nobody did. */
export function bonusesInWords(
  score: RoundScore,
  nameOf: (seat: number) => string,
  you?: number | null,
): string[] {
  function told(bonus: Bonus | null, lines: BonusLines): string[] {
    if (!bonus) return [];
    const { leaders, winner, best } = bonus;
    if (winner !== null)
      return [winner === you ? lines.yours(best) : lines.won(nameOf(winner), best)];
    if (!leaders.length) return [lines.none];
    if (leaders.length > 3)
      return [lines.tied(plural(leaders.length, '# player', '# players'), best)];
    const others = leaders.filter((seat) => seat !== you);
    const tied = others.length < leaders.length ? lines.youTied : lines.tied;
    return [tied(listed(others.map(nameOf)), best)];
  }
  return [...told(score.most_words, MOST_WORDS), ...told(score.longest_word, LONGEST_WORD)];
}

export function hintInWords({ step, can_go_out, words, discard, waits }: Schemas['Hint']): string {
  if (step === 1)
    return can_go_out
      ? 'Hint: you can go out on this turn.'
      : 'Hint: you cannot go out on this turn.';
  const spelt = words.map((word) => word.join('·').toUpperCase()).join(', ');
  if (waits && !discard) return 'Hint: waiting should gain more than going out now.';
  if (!discard) return spelt ? `Hint: try ${spelt}.` : 'Hint: there is no everyday word here.';
  const card = written([discard]);
  if (waits) return `Hint: do not go out yet, and discard ${card}.`;
  return spelt
    ? `Hint: try ${spelt}, and discard ${card}.`
    : `Hint: there is no everyday word here, so discard ${card}.`;
}
