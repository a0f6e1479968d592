// From letters as they are typed to cards. Where there is more than one way, the player chooses.
import { POINTS } from '../cards/cards';
import { COPIES_OF_A_DOUBLE, FEWEST_CARDS_IN_A_WORD, MOST_CARDS } from '../rules/limits';

/** What was typed, and the first cards, as chosen so far, of each ambiguous run of letters. */
export type Typed = { text: string; chosen: Record<string, string[]> };

/** As `words`, "in" is `i` and `n`, since a word needs two cards. Otherwise it is `in`. */
export type Reading = 'words' | 'cards' | 'leftovers';

export interface Run {
  /** The letters, numbered if they were typed more than once. */
  key: string;
  letters: string;
  ways: string[][];
  cards?: string[];
  /** The next doubt: after the cards `before`, is `double` one card or two? */
  question?: { before: string[]; double: string };
}

const BETWEEN_WORDS = /[\s,;:/|.+&"“”'‘’()[\]]+/;
const BETWEEN_CARDS = /[-\u2010-\u2015−·_]+/;

export const nothingTyped = (): Typed => ({ text: '', chosen: {} });

export const saysNothingLeft = (text: string): boolean =>
  /^\s*(none|nothing|0|[-\u2010-\u2015−]+)[.!]?\s*$/i.test(text);

export function runsIn({ text, chosen }: Typed, as: Reading): Run[] {
  if (as === 'leftovers' && saysNothingLeft(text)) return [];
  const groups = text
    .toLowerCase()
    .split(BETWEEN_WORDS)
    .map((group) => group.split(BETWEEN_CARDS).filter(Boolean));
  const all =
    as === 'words' ? groups.filter((parts) => parts.length) : groups.flat().map((run) => [run]);
  return all.map((parts, index) => {
    const typed = parts.join('-');
    const key = `${typed} ${all.slice(0, index).filter((each) => each.join('-') === typed).length}`;
    const letters = parts.join('');
    const fewest = as === 'words' ? FEWEST_CARDS_IN_A_WORD : 1;
    const speltOut = parts.length >= fewest && parts.every((part) => Object.hasOwn(POINTS, part));
    const ways = speltOut
      ? [parts]
      : waysToSpell(letters, []).filter((way) => way.length >= fewest);
    return { key, letters, ways, ...narrowed(ways, chosen[key] ?? []) };
  });
}

function narrowed(ways: string[][], chosen: string[]): Pick<Run, 'cards' | 'question'> {
  const [first, ...others] = ways.filter((way) => chosen.every((card, at) => way[at] === card));
  if (!first || !others.length) return { cards: first };
  // Ways with a double card come before those that split it.
  const at = first.findIndex((card, place) => others.some((way) => way[place] !== card));
  return { question: { before: first.slice(0, at), double: first[at]! } };
}

export function cardsIn(runs: Run[]): string[][] | undefined {
  return runs.every((run) => run.cards) ? runs.map((run) => run.cards!) : undefined;
}

export function whyNoCards({ letters }: Run): string {
  if (/[^a-z]/.test(letters)) return 'cards have only the letters A to Z.';
  return letters.length === 1 ? 'a word needs at least two cards.' : 'no hand has that many cards.';
}

function waysToSpell(letters: string, before: string[]): string[][] {
  if (!letters) return [before];
  if (before.length + letters.length / 2 > MOST_CARDS) return [];
  const spent = (card: string) =>
    card[1] && before.filter((each) => each === card).length >= COPIES_OF_A_DOUBLE;
  return [...new Set([letters.slice(0, 2), letters[0]!])]
    .filter((card) => card in POINTS && !spent(card))
    .flatMap((card) => waysToSpell(letters.slice(card.length), [...before, card]));
}
