// A table's rules, in a few words each.
import { listed } from '../../../app/format';
import { plural } from '../../../app/languages/words';
import { me } from '../../../people/me.svelte';
import type { Options, View } from '../types';
import { LIST_MISSING, listIsMissing } from './hostList';

import { LANGUAGE_NOTE } from './languageNote';

const BONUSES = {
  both: 'Bonuses for most words and longest word.',
  longest: 'A bonus for the longest word only.',
  most: 'A bonus for most words only.',
  none: 'No bonuses.',
};

const HOUSE_WORDS_NAMED = 30;

function shortened(words: string[]): string[] {
  const more = words.length - HOUSE_WORDS_NAMED;
  return more > 1
    ? [...words.slice(0, HOUSE_WORDS_NAMED), `${more} more on the club’s page`]
    : words;
}

function dictionaryInWords({ dictionary }: Options, missing: boolean): string {
  if (missing) return LIST_MISSING;
  if (dictionary === 'host')
    return me.word_list
      ? `Only words on the host’s list (${me.word_list}) count.`
      : 'Only words on the host’s list count.';
  return dictionary === 'full' ? 'Every word we know counts.' : 'Only everyday words count.';
}

/** With a game's view, the words that its table has allowed since the deal are named too. */
export function describe(options: Options, view?: Partial<View> | null): string[] {
  const allowed = view?.allowed_words ?? options.allowed_words;
  const [house, banned] = [options.house_words, options.banned_digests.length];
  const words = [
    LANGUAGE_NOTE ?? (false as const),
    dictionaryInWords(options, view?.list_missing ?? listIsMissing(options)),
    options.family && 'No rude words.',
    allowed.length > 0 && `Also allowed: ${listed(allowed)}.`,
    house.length > 0 && `House words: ${listed(shortened(house))}.`,
    banned > 0 && plural(banned, '# word banned.', '# words banned.'),
  ];
  const solitaire = [options.winnable ? 'Solitaire, with a deal that can be won.' : 'Solitaire.'];
  const rounds = [
    plural(
      options.rounds,
      `# round, from ${options.first_hand} cards.`,
      `# rounds, from ${options.first_hand} cards.`,
    ),
    BONUSES[options.bonuses],
    options.challenges && 'Words are laid unchecked, and can be challenged.',
    options.floor_at_zero &&
      (options.challenges
        ? 'Leftovers never take a round below zero, but a wrong challenge can.'
        : 'Leftovers never take a round below zero.'),
    !options.asking && !options.challenges && 'Only the dictionary decides.',
    !options.first_turn_out && 'No going out on a first turn.',
    options.turn_seconds !== null && `${options.turn_seconds} s a turn.`,
    options.pace === 'days' && 'Played over days: the game waits for you.',
  ];
  return [...(options.solitaire ? solitaire : rounds), ...words].filter((each) => each !== false);
}
