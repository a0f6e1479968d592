// A card is its code: "2pho" is two purple striped ovals.
import { listed } from '../app/words';

export const FEATURES = ['number', 'colour', 'shading', 'shape'];

const WORDS: Record<string, string>[] = [
  { 1: 'one', 2: 'two', 3: 'three' },
  { r: 'red', g: 'green', p: 'purple' },
  { f: 'solid', h: 'striped', e: 'outlined' },
  { o: 'oval', d: 'diamond', s: 'squiggle' },
];

export function featuresOf(card: string): string[] {
  return [...card].map((letter, feature) => WORDS[feature]?.[letter] ?? '');
}

export function spokenName(card: string): string {
  return featuresOf(card).join(' ') + (card.startsWith('1') ? '' : 's');
}

/** Such as "colour goes red, red, green". */
export function whyNotASet(cards: string[], broken: string[]): string {
  if (broken.length > 1) return `${listed(broken)} don’t fit`;
  const feature = FEATURES.indexOf(broken[0]!);
  const values = cards.map((card) => featuresOf(card)[feature]!);
  const odd = values.find((value) => values.indexOf(value) === values.lastIndexOf(value));
  const pair = values.find((value) => value !== odd);
  return `${broken[0]} goes ${pair}, ${pair}, ${odd}`;
}
