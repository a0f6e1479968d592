// What has happened, in a player's words.
import { counted, listed } from '../../app/format';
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

/** Who got each bonus, or why nobody did. */
export function bonusesInWords(score: RoundScore, nameOf: (seat: number) => string): string[] {
  const bonuses = [
    ['Most words', score.most_words, 'word'],
    ['Longest word', score.longest_word, 'letter'],
  ] as const;
  return bonuses.flatMap(([title, bonus, unit]) => {
    if (!bonus) return [];
    const { leaders } = bonus;
    const names = leaders.length > 3 ? `${leaders.length} players` : listed(leaders.map(nameOf));
    const measure = counted(bonus.best, unit);
    if (bonus.winner !== null) return `${title}: ${names}, with ${measure}. +${BONUS}`;
    return `${title}: nobody. ${names ? `${names} tied on ${measure}` : 'No word was laid'}.`;
  });
}

export function hintInWords({ step, can_go_out, words, discard }: Schemas['Hint']): string {
  if (step === 1) return `Hint: you ${can_go_out ? 'can' : 'cannot'} go out on this turn.`;
  const spelt = words.map((word) => word.join('·').toUpperCase()).join(', ');
  const advice = spelt ? `try ${spelt}` : 'there is no everyday word here';
  return `Hint: ${advice}${discard ? `, and discard ${written([discard])}` : ''}.`;
}
