// A card is its code: "2pho" is two purple striped ovals.
import { phrase, plural } from '../../../app/languages/words';

export const FEATURES = ['number', 'colour', 'shading', 'shape'];
export const FACE_DOWN = '?';

/** As the style sheets and the settings name them. */
export const COLOURS: Record<string, string> = { r: 'red', g: 'green', p: 'purple', y: 'yellow' };

export const COLOUR_LETTERS: Record<string, string> = {
  r: phrase('R', 'on red cards, unlike the other colours’ letters'),
  g: phrase('G', 'on green cards, unlike the other colours’ letters'),
  p: phrase('P', 'on purple cards, unlike the other colours’ letters'),
  y: phrase('Y', 'on yellow cards, unlike the other colours’ letters'),
};

const WORDS: Record<string, string>[] = [
  { 1: phrase('one'), 2: phrase('two'), 3: phrase('three'), 4: phrase('four') },
  { r: phrase('red'), g: phrase('green'), p: phrase('purple'), y: phrase('yellow') },
  { f: phrase('solid'), h: phrase('striped'), e: phrase('outlined'), t: phrase('dotted') },
  { o: phrase('oval'), d: phrase('diamond'), s: phrase('squiggle'), t: phrase('triangle') },
  { n: phrase('plain'), l: phrase('framed'), t: phrase('dashed') },
];

const NUMBERS_IN_A_NAME = [
  phrase('one', 'in a card’s name'),
  phrase('two', 'in a card’s name'),
  phrase('three', 'in a card’s name'),
  phrase('four', 'in a card’s name'),
];

/** In the player's words. */
export function featuresOf(card: string): string[] {
  return [...card].map((letter, feature) => WORDS[feature]?.[letter] ?? '');
}

export function spokenName(card: string): string {
  if (card === FACE_DOWN) return 'face down';
  const [, colour, shading, , border] = featuresOf(card);
  const count = Number(card[0]);
  const number = NUMBERS_IN_A_NAME[count - 1];
  const name = {
    o: () =>
      plural(count, `${number} ${colour} ${shading} oval`, `${number} ${colour} ${shading} ovals`),
    d: () =>
      plural(
        count,
        `${number} ${colour} ${shading} diamond`,
        `${number} ${colour} ${shading} diamonds`,
      ),
    s: () =>
      plural(
        count,
        `${number} ${colour} ${shading} squiggle`,
        `${number} ${colour} ${shading} squiggles`,
      ),
    t: () =>
      plural(
        count,
        `${number} ${colour} ${shading} triangle`,
        `${number} ${colour} ${shading} triangles`,
      ),
  }[card[3]!]!();
  return border ? `${name}, ${border}` : name;
}
