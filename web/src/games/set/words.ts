// SET's deeds, categories and habits, in a player's words.
import { listed } from '../../app/format';
import { phrase, plural } from '../../app/languages/words';
import type { Schemas } from '../../app/types';
import type { GameWords } from '../../tables/game';
import { FEATURE_NAMES } from './cards/flaws';
import { LEVELS } from './rules/levels';
import { modes } from './rules/titles';

const deeds: GameWords['deeds'] = {
  deck: ({ count }) => plural(count, '# in the deck', '# in the deck'),
  dealt: () => 'The cards were dealt',
  found: (_, name) => (name === null ? 'You found a set' : `${name} found a set`),
};

const PARTS: Record<string, string> = {
  ...Object.fromEntries(modes),
  ...Object.fromEntries(LEVELS.map(({ id, name }) => [id, name])),
  '1-seat': phrase('alone'),
  solitaire: phrase('solitaire'),
  'long-game': phrase('longer game'),
  call: phrase('calling'),
  'mistake-point': phrase('mistakes cost a point'),
  'auto-deal': phrase('extra cards by themselves'),
  'no-auto-deal': phrase('extra cards on request'),
  daily: 'Daily',
  drill: 'Drill',
};

function categoryPart(part: string): string | undefined {
  const count = Number(/\d+/.exec(part));
  if (/^\d+-seats$/.test(part)) return plural(count, '# player', '# players');
  if (/^to-\d+$/.test(part)) return plural(count, 'to # point', 'to # points');
  return PARTS[part];
}

const BY_COUNT = [
  'Sets that differ in one feature',
  'Sets that differ in two features',
  'Sets that differ in three features',
  'Sets that differ in all four features',
];

/** Its drill lists the kinds of set that it covers, each as the features that differ. */
function habit({ drill }: Schemas['Habit']): string {
  const kinds = drill.drill as string[][];
  const names = kinds[0]!.map((feature) => FEATURE_NAMES[feature]!);
  if (kinds.length > 1 || names.length === BY_COUNT.length) return BY_COUNT[names.length - 1]!;
  const [feature, features] = [names[0], listed(names)];
  return names.length > 1
    ? `Sets that differ in ${features}`
    : `Sets that differ in ${feature} alone`;
}

export const setWords = { deeds, categoryPart, habit } satisfies GameWords;
