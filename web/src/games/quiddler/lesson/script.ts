// The lesson's cards and words: one turn of round four.

export const HAND = ['t', 'qu', 'c', 'z', 'v', 'i'];
export const FACE_UP = 'a';
export const SPARE = 'v';
export const WORDS = [
  ['c', 'a', 't'],
  ['qu', 'i', 'z'],
];
export const RIVAL = { words: [['f', 'o', 'x']], left: ['u', 'k', 'i'] };

export const STEPS = [
  {
    name: 'draw',
    title: 'Start your turn',
    task: 'The aim is to spell your whole hand. First draw, from the deck or the discards. Which would give you CAT?',
  },
  {
    name: 'spell',
    title: 'Spell CAT',
    task: 'Tap its cards in order, or drag them. A word needs at least two cards, and scores the numbers on them.',
  },
  {
    name: 'double',
    title: 'Now spell QUIZ',
    task: 'A few cards carry two letters, which stay together. So this word takes only three cards.',
  },
  {
    name: 'out',
    title: 'Go out',
    task: 'A turn ends with a discard. When all your other cards are in words, you can lay them down and go out.',
  },
  {
    name: 'bonuses',
    title: 'Win the bonuses',
    task: 'The others get one last turn. Words score, cards left over count against, and two bonuses add 10 each.',
  },
] as const;
