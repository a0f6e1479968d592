// The server draws a worksheet in English, with a code on each piece of text. This rewords them.
import { featuresOf, spokenName } from '../cards/cards';

const TASKS: Record<string, string> = {
  'third-card': 'Draw the card that completes each set, and name its colour.',
  'four-sets': 'Write the letters of all four sets. A card can be in several.',
  'six-sets': 'Write the letters of all six sets. A card can be in several.',
};
const RULE = [
  'Three cards are a set if each feature is all the same or all different.',
  'The features are number, colour, shading and shape.',
];

export type Sheet = { level: string; title: string; seed: string };

export function reworded(picture: string, { level, title, seed }: Sheet): string {
  const words: Record<string, (fact: string) => string> = {
    title: () => title,
    key: () => 'Answer key',
    name: () => 'Name',
    task: () => TASKS[level]!,
    rule: (line) => RULE[Number(line)]!,
    foot: () => `Tercet · ${title} · Sheet ${seed}`,
    puzzle: (number) => `Puzzle ${number}`,
    card: spokenName,
    ink: (card) => featuresOf(card)[1]!,
    colour: () => 'Colour',
  };
  const svg = new DOMParser().parseFromString(picture, 'image/svg+xml');
  const ruler = document.createElement('canvas').getContext('2d')!;
  for (const text of svg.querySelectorAll('[data-says]')) {
    const [code, fact] = text.getAttribute('data-says')!.split(' ');
    text.textContent = words[code!]!(fact!);
    if (text.hasAttribute('data-room')) shrinkToFit(text, ruler);
  }
  return new XMLSerializer().serializeToString(svg);
}

function shrinkToFit(text: Element, ruler: CanvasRenderingContext2D): void {
  const [size, weight, room] = ['font-size', 'font-weight', 'data-room'].map((name) =>
    Number(text.getAttribute(name)),
  ) as [number, number, number];
  const family = text.ownerDocument.documentElement.getAttribute('font-family');
  ruler.font = [weight, `${size}px`, family].join(' ');
  const { width } = ruler.measureText(text.textContent!);
  if (width > room) text.setAttribute('font-size', String((size * room) / width));
}
