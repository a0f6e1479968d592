import { isRemembered } from '../../app/browser/remembered.svelte';
import type { GameEntry } from '../../tables/game';
import Cards from './cards/Cards.svelte';
import { LANGUAGE_NOTE } from './rules/languageNote';
import Cover from './Cover.svelte';
import { renewed } from './rules/hostList';
import type { Options } from './types';

const SOLITAIRE = { name: 'Solitaire', about: 'Spell 48 cards away', options: { solitaire: true } };

export const quiddler: GameEntry<Options> = {
  id: 'quiddler',
  title: 'Quiddler',
  languageNote: LANGUAGE_NOTE,
  tagline: 'Spell your whole hand, from three cards up to ten.',
  daily: 'Sixteen cards lie in eight columns. Spell them away for the best score.',
  Cover,
  Cards,
  renewed,
  friendlyOptions: {},
  lengths: { quick: { first_hand: 5, rounds: 3 }, full: { first_hand: 3, rounds: 8 } },
  daysOptions: { pace: 'days' },
  oneScreenOptions: {},
  clubPuzzles: [SOLITAIRE],
  solos: [SOLITAIRE],
  tools: [
    {
      id: 'sheet',
      name: 'Score sheet',
      about: 'Checks the words and does the sums',
      load: () => import('./tools/ScoreSheetPage.svelte'),
    },
    {
      id: 'finder',
      name: 'Word finder',
      about: 'Is that a word? What was my best play?',
      load: () => import('./tools/Finder.svelte'),
    },
  ],
  sessionOpened() {
    // Loading it sends what the profile lacks, and clears away another player's sheets.
    if (['sheet', 'profileSheets'].some(isRemembered)) void import('./tools/keptSheets.svelte');
  },
  featsTitle: 'Best words',
  grades: {
    title: 'Quiddler grades',
    about: 'The points that your draws and plays gave up in each game, per round. Lower is better.',
    measures: [
      ['familiar', 'Familiar words'],
      ['full', 'Every word'],
    ],
  },
  load: () => import('./parts'),
  refusals: () => import('./refusals'),
  lesson: () => import('./lesson/Lesson.svelte'),
  practice: {
    title: 'Missed ways out',
    offer: 'Practise your missed ways out',
    load: () => import('./practice/MissedHands.svelte'),
  },
  review: () => import('./review/Review.svelte'),
  houseWords: () => import('./house/WordLists.svelte'),
};
