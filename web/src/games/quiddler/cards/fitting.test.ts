import { expect, test } from 'vitest';
import { typeWord } from './fitting';

/** Types a line key by key. Each word is then as it lies, with its cards apart. */
function typing(line: string, hand: string[]) {
  let words: string[][] = [];
  const ends = line.split(' ').map((text, index) => {
    const keys = [...text].map((_, at) => {
      const result = typeWord(text.slice(0, at + 1), index, words, hand);
      words = result.words;
      return result.typed;
    });
    return keys.includes('impossible') ? 'impossible' : keys.at(-1);
  });
  return { ends, words };
}

const laid = (line: string, hand: string) =>
  typing(line, hand.split(' ')).words.map((word) => word.join(' '));

test('an earlier word is spelt another way when a later one needs its cards', () => {
  expect(laid('erg re', 'r e g er')).toEqual(['er g', 'r e']);
});

test('half of a double card is never laid', () => {
  expect(typing('got', ['g', 'o', 'th'])).toEqual({ ends: ['half'], words: [['g', 'o']] });
  expect(laid('goth', 'g o th')).toEqual(['g o th']);
});

test('a word takes no card that an earlier one cannot spare', () => {
  expect(typing('at a', ['a', 't', 'o'])).toEqual({
    ends: ['whole', 'impossible'],
    words: [['a', 't']],
  });
});

test('two cards are preferred to one, and a spelling that the player chose is kept', () => {
  expect(laid('in', 'in i n')).toEqual(['i n']);
  const hand = ['qu', 'q', 'u', 'a', 'o', 'x'];
  expect(typeWord('ox', 1, [['qu', 'a']], hand).words[0]).toEqual(['qu', 'a']);
});

const CLASHING = ['e', 'r', 'er', 'i', 'n', 'in', 't', 'h', 'th', 'q', 'u', 'qu', 'c', 'l', 'cl'];

function seeded(seed: number) {
  return (below: number) => (seed = (seed * 48271) % 2147483647) % below;
}

test(
  'words that the hand can spell together are always laid, and nothing but what was typed',
  { timeout: 60_000 },
  () => {
    const random = seeded(11);
    for (let run = 0; run < 400; run++) {
      const card = () => CLASHING[random(CLASHING.length)]!;
      const cards = (count: number) => Array.from({ length: count }, card);
      const meant = Array.from({ length: 1 + random(3) }, () => cards(2 + random(2)));
      const hand = [...meant.flat(), ...cards(random(3))].sort();
      const texts = meant.map((word) => word.join(''));

      const { ends, words } = typing(texts.join(' '), hand);

      const story = `${texts} from ${hand}`;
      expect(new Set(ends), story).toEqual(new Set(['whole']));
      expect(
        words.map((word) => word.join('')),
        story,
      ).toEqual(texts);
      expect(Math.min(...words.map((word) => word.length)), story).toBeGreaterThan(1);
      for (const used of words.flat()) {
        const copies = (among: string[]) => among.filter((each) => each === used).length;
        expect(copies(words.flat()), story).toBeLessThanOrEqual(copies(hand));
      }
    }
  },
);
