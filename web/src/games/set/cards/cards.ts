// A card is its code: "2pho" is two purple striped ovals.
import { listed } from '../../../app/format';

export const FEATURES = ['number', 'colour', 'shading', 'shape'];
export const FACE_DOWN = '?';

const WORDS: Record<string, string>[] = [
  { 1: 'one', 2: 'two', 3: 'three', 4: 'four' },
  { r: 'red', g: 'green', p: 'purple', y: 'yellow' },
  { f: 'solid', h: 'striped', e: 'outlined', t: 'dotted' },
  { o: 'oval', d: 'diamond', s: 'squiggle', t: 'triangle' },
  { n: 'plain', l: 'framed', t: 'dashed' },
];

export function featuresOf(card: string): string[] {
  return [...card].map((letter, feature) => WORDS[feature]?.[letter] ?? '');
}

export function spokenName(card: string): string {
  if (card === FACE_DOWN) return 'face down';
  const [number, colour, shading, shape, border] = featuresOf(card);
  const name = `${number} ${colour} ${shading} ${shape}${number === 'one' ? '' : 's'}`;
  return border ? `${name}, ${border}` : name;
}

/** Such as "colour goes red, red, green". */
export function whyNotASet(cards: string[], broken: string[]): string {
  if (broken.length > 1) return `${listed(broken)} don’t fit`;
  if (cards.length > 4) return `${broken[0]} doesn’t fit`;
  const feature = [...FEATURES, 'border'].indexOf(broken[0]!);
  const values = cards.map((card) => featuresOf(card)[feature]!);
  const commonestFirst = [...new Set(values)]
    .map((value) => values.filter((each) => each === value))
    .sort((a, b) => b.length - a.length);
  return `${broken[0]} goes ${commonestFirst.flat().join(', ')}`;
}
