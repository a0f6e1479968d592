import type { GameEntry } from '../table/game';
import Cover from './Cover.svelte';
import type { Options } from './types';

export const quiddler: GameEntry<Options> = {
  id: 'quiddler',
  title: 'Quiddler',
  tagline: 'Spell your whole hand, from three cards up to ten.',
  Cover,
  quickOptions: {},
  solos: [{ name: 'Solitaire', about: 'Spell 48 cards away', options: { solitaire: true } }],
  load: () => import('./parts'),
};
