// What has happened, in a player's words.
import { listed } from '../../app/format';
import type { Schemas, Table } from '../../app/types';
import { written } from './cards/cards';
import { BONUS } from './rules/limits';
import type { Live, Options, RoundScore, View } from './types';

export function turnInWords(turn: Schemas['Turn'], live: Live): string {
  const drew = turn.took ? `took the ${written([turn.took])}` : 'drew';
  const discarded = turn.discarded ? `, discarded ${written([turn.discarded])}` : '';
  return `${live.nameOf(turn.seat)} ${turn.timed_out ? 'ran out of time' : drew}${discarded}.`;
}

/** What the server will do when this turn runs out, as a clause. A hidden hand is not named. */
export function timeOutInWords({ time_out, out }: View, { hidden = false } = {}): string {
  if (!time_out || hidden) return 'the turn is played as the cards lie';
  const { draws, words, discard } = time_out;
  const spelt = words && (words.map(written).join(', ') || 'no words');
  const unknown = out === null ? 'the card drawn' : 'your dearest leftover';
  const steps = [
    draws && 'draw',
    spelt && `${out === null ? 'go out with' : 'lay'} ${spelt}`,
    `discard ${discard ? written([discard]) : unknown}`,
  ];
  return `you ${listed(steps.filter((step) => typeof step === 'string'))}`;
}

export function wentOnWithout({ view, seats, you }: Table<Options, View>): string {
  if (view.phase === 'challenge') return 'the round is scored, with no more challenges';
  if (view.phase === 'review') return 'the next round is dealt';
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
type BonusLines = Record<'won' | 'tied', (names: string, best: number) => string> & {
  none: string;
};

const MOST_WORDS: BonusLines = {
  won: (name, best) => `${name} laid the most words (${best}), for a bonus of ${BONUS}.`,
  tied: (names, best) => `${names} tied for the most words (${best}), so nobody gets that bonus.`,
  none: 'No word was laid, so nobody gets the bonus for the most words.',
};
const LONGEST_WORD: BonusLines = {
  won: (name, best) => `${name} laid the longest word (${best} letters), for a bonus of ${BONUS}.`,
  tied: (names, best) =>
    `${names} tied for the longest word (${best} letters), so nobody gets that bonus.`,
  none: 'No word was laid, so nobody gets the bonus for the longest word.',
};

/** Who got each bonus, or why nobody did. */
export function bonusesInWords(score: RoundScore, nameOf: (seat: number) => string): string[] {
  function told(bonus: Bonus | null, lines: BonusLines): string[] {
    if (!bonus) return [];
    const { leaders, winner, best } = bonus;
    if (winner !== null) return [lines.won(nameOf(winner), best)];
    if (!leaders.length) return [lines.none];
    const names = leaders.length > 3 ? `${leaders.length} players` : listed(leaders.map(nameOf));
    return [lines.tied(names, best)];
  }
  return [...told(score.most_words, MOST_WORDS), ...told(score.longest_word, LONGEST_WORD)];
}

export function hintInWords({ step, can_go_out, words, discard }: Schemas['Hint']): string {
  if (step === 1) return `Hint: you ${can_go_out ? 'can' : 'cannot'} go out on this turn.`;
  const spelt = words.map((word) => word.join('·').toUpperCase()).join(', ');
  const advice = spelt ? `try ${spelt}` : 'there is no everyday word here';
  return `Hint: ${advice}${discard ? `, and discard ${written([discard])}` : ''}.`;
}
