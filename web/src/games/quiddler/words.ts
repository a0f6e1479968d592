// Quiddler's deeds and categories, in a player's words.
import { phrase, plural } from '../../app/languages/words';
import type { GameWords } from '../../tables/game';

const deeds: GameWords['deeds'] = {
  round: ({ round, rounds }) => `Round ${round} of ${rounds}`,
  dealt: () => 'The cards were dealt',
  scored: ({ round }) => `Round ${round} was scored`,
  asks_for_word: ({ word }, name) => `${name} asks to allow “${word}”`,
  drew: (_, name) => (name === null ? 'You drew from the deck' : `${name} drew from the deck`),
  took(facts, name) {
    const card = facts.took.toUpperCase();
    return name === null ? `You took ${card}` : `${name} took ${card}`;
  },
  discarded(facts, name) {
    const card = facts.discarded.toUpperCase();
    return name === null ? `You discarded ${card}` : `${name} discarded ${card}`;
  },
  swapped(facts, name) {
    const [taken, discarded] = [facts.took.toUpperCase(), facts.discarded.toUpperCase()];
    return name === null
      ? `You took ${taken} and discarded ${discarded}`
      : `${name} took ${taken} and discarded ${discarded}`;
  },
  went_out: (_, name) => (name === null ? 'You went out' : `${name} went out`),
  last_turn: (_, name) => (name === null ? 'You played a last turn' : `${name} played a last turn`),
};

const PARTS: Record<string, string> = {
  'bonuses-longest': phrase('bonuses: longest'),
  'bonuses-most': phrase('bonuses: most'),
  'bonuses-none': phrase('bonuses: none'),
  everyday: phrase('everyday words'),
  'host-list': phrase('the host’s word list'),
  floor: phrase('no round below zero'),
  challenges: phrase('challenges'),
  solitaire: 'Solitaire',
  'random-deal': phrase('random deal'),
  daily: 'Daily',
};

function categoryPart(part: string): string | undefined {
  const count = Number(/\d+/.exec(part));
  if (/^\d+-rounds?$/.test(part)) return plural(count, '# round', '# rounds');
  if (/^\d+-seats$/.test(part)) return plural(count, '# player', '# players');
  if (/^from-\d+$/.test(part)) return plural(count, 'from # card', 'from # cards');
  return PARTS[part];
}

export const quiddlerWords: GameWords = { deeds, categoryPart };
