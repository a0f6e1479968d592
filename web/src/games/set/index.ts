import type { GameEntry } from '../../tables/game';
import Cards from './cards/Cards.svelte';
import Cover from './Cover.svelte';
import { LEVELS } from './rules/levels';
import { TITLES } from './rules/titles';
import type { Options } from './types';

export const set: GameEntry<Options> = {
  id: 'set',
  title: 'SET',
  tagline: 'Everyone races to spot three cards that belong together.',
  daily: 'Twelve cards hold exactly six sets. Find them all.',
  Cover,
  Cards,
  friendlyOptions: { lockout_seconds: 3 },
  lengths: { quick: { goal: 8, long_game: false }, full: { goal: null } },
  oneScreenOptions: { call: true, lockout_seconds: 3 },
  clubPuzzles: LEVELS,
  usualSolo: { name: 'Timed solo', about: 'The whole deck, against the clock', options: {} },
  solos: [
    { name: 'Easy start', about: 'Only the 27 solid cards', options: { mode: 'easy' } },
    { name: 'Solitaire', about: 'Extra cards cost a penalty', options: { solitaire: true } },
    ...LEVELS.slice(0, -1), // The daily puzzle stands for the last.
  ],
  tools: [
    {
      id: 'board',
      name: 'Board checker',
      about: 'Is there really no set?',
      load: () => import('./tools/Checker.svelte'),
    },
    {
      id: 'worksheets',
      name: 'Worksheets',
      about: 'Puzzles to print, with a key',
      load: () => import('./tools/Worksheets.svelte'),
    },
  ],
  variant: ({ mode }) => (mode === 'classic' ? '' : TITLES[mode]),
  blindSpots: {
    detailsTitle: 'By feature',
    tooFew: (needed, found) =>
      `It takes ${needed} sets from the full deck, and you have found ${found}.`,
  },
  load: () => import('./parts'),
  refusals: () => import('./refusals'),
  lesson: () => import('./lesson/Lesson.svelte'),
  practice: {
    title: 'Slow boards',
    offer: 'Practise your slow boards',
    load: () => import('./practice/SlowBoards.svelte'),
  },
  misses: { title: 'Sets that the members miss', load: () => import('./class/Misses.svelte') },
  review: () => import('./review/Review.svelte'),
};
