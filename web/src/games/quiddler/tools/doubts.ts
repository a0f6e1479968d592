// Why a round with real cards does not add up.
import { plural } from '../../../app/languages/words';
import { COPIES, written } from '../cards/cards';
import { FIRST_HAND } from '../rules/limits';
import { lineOf, namesOn, seatsOf, type Round, type Sheet } from './sheet';

export type Doubt = { seats: number[]; text: string };

/** Read from the score, not from what was typed, so that it is about what was counted. */
export function doubtsAbout(sheet: Sheet, round: Round, index: number): Doubt[] {
  const [names, dealt] = [namesOn(sheet), FIRST_HAND + index];
  const hands = seatsOf(round)
    .filter((seat) => !round.entries[seat]!.plain)
    .map((seat) => {
      const { words, struck, unused } = lineOf(round, seat)!;
      return { seat, words, cards: [...words.flat(), ...struck.flat(), ...unused] };
    });
  const miscounts = hands
    .filter(({ cards }) => cards.length !== dealt)
    .map(({ seat, cards }) => ({
      seats: [seat],
      text: plural(
        cards.length,
        `${names[seat]} has # card, not ${dealt}.`,
        `${names[seat]} has # cards, not ${dealt}.`,
      ),
    }));
  const copies = surplus(hands.flatMap(({ cards }) => cards)).map(([card, text]) => ({
    seats: hands.filter(({ cards }) => cards.includes(card)).map(({ seat }) => seat),
    text,
  }));
  const unknown = (round.excused ?? [])
    .filter((word) => !sheet.rules.allowed_words.includes(word))
    .map((word) => ({
      seats: hands
        .filter(({ words }) => words.some((each) => each.join('') === word))
        .map(({ seat }) => seat),
      text: `“${word}” is not in the dictionary, but is counted as a word.`,
    }));
  return [...miscounts, ...copies, ...unknown];
}

export const beyondTheDeck = (cards: string[]): string[] => surplus(cards).map(([, text]) => text);

function surplus(cards: string[]): [card: string, text: string][] {
  return [...new Set(cards)].flatMap((card) => {
    const count = cards.filter((each) => each === card).length;
    const text = `There are ${count} ${written([card])} cards, and the deck has ${COPIES[card]}.`;
    return count > COPIES[card]! ? [[card, text]] : [];
  });
}
