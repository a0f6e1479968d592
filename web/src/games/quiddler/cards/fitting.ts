// Typed words as cards. All of a hand's words are fitted together, so none takes another's card.
import { points } from './cards';
import { FEWEST_CARDS_IN_A_WORD } from '../rules/limits';

type Word = string[];

/** `half`: the last letter only begins a double card, as "q" does "qu", and is not laid. */
export type Typed = 'whole' | 'half' | 'impossible';

/** The words as they lie once the one at `index` has been typed as `text`. */
export function typeWord(
  text: string,
  index: number,
  words: Word[],
  hand: string[],
): { typed: Typed; words: Word[] } {
  const fit = (letters: string) => {
    const texts = words.map((word) => word.join(''));
    texts[index] = letters;
    return fitWords(texts, hand, words);
  };
  const whole = fit(text);
  if (whole) return { typed: 'whole', words: whole };
  const begun = hand.some((card) => card[1] && card[0] === text.at(-1) && fit(text + card[1]));
  return begun ? { typed: 'half', words: fit(text.slice(0, -1))! } : { typed: 'impossible', words };
}

/**
 * The best way to spell all these texts at once: with most words long enough to count, then with
 * most left as they lay `before`, then for most points.
 */
function fitWords(texts: string[], hand: string[], before: Word[]): Word[] | undefined {
  const merits = (words: Word[]) => [
    words.filter((word) => word.length >= FEWEST_CARDS_IN_A_WORD).length,
    words.filter((word, index) => word.join() === before[index]?.join()).length,
    points(words.flat()),
  ];
  const betterFirst = (a: Word[], b: Word[]) =>
    merits(b)
      .map((merit, index) => merit - merits(a)[index]!)
      .find(Boolean) ?? 0;
  return [...fittings(texts, hand)].sort(betterFirst)[0];
}

function* fittings([text, ...others]: string[], hand: string[]): Generator<Word[]> {
  if (text === undefined) return yield [];
  for (const [word, left] of spellings(text, hand)) {
    for (const rest of fittings(others, left)) yield [word, ...rest];
  }
}

/** Each way to spell the text, with the cards that it leaves. */
export function* spellings(text: string, hand: string[]): Generator<[Word, string[]]> {
  if (!text) return yield [[], hand];
  for (const card of new Set(hand.filter((each) => text.startsWith(each)))) {
    const others = hand.filter((_, index) => index !== hand.indexOf(card));
    for (const [rest, left] of spellings(text.slice(card.length), others)) {
      yield [[card, ...rest], left];
    }
  }
}
