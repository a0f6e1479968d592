// Why a word counts or does not, in a player's words.
import type { Entry, Reason } from '../types';

type Grounds = Partial<NonNullable<Entry['grounds']>>;

const UNKNOWN = () => 'It is not in the dictionary.';

const EXPLANATIONS: Record<Reason, (grounds: Grounds) => string> = {
  word: ({ on_host_list }) =>
    on_host_list ? 'It is on the host’s list.' : 'It is in the dictionary.',
  allowed: () => 'The dictionary lacks it, but the players have allowed it.',
  looks_like_a_name: ({ rare, spelling }) =>
    rare
      ? `It is a rare lower-case word, as well as the name ${spelling}.`
      : `It is a lower-case word, as well as the name ${spelling}.`,
  one_card: () => 'It is one card, and a word needs at least two cards.',
  name: ({ spelling }) => `It is a name (${spelling}), and names do not count.`,
  abbreviation: ({ spelling }) =>
    spelling
      ? `It is an abbreviation (${spelling}), and abbreviations do not count.`
      : 'It is an abbreviation, and abbreviations do not count.',
  hyphen_or_apostrophe: () => 'Words with a hyphen or an apostrophe do not count.',
  not_letters: () => 'A word has only the letters A to Z, with no spaces.',
  full_only: () => 'It is not in the everyday dictionary, but is in the full one.',
  not_on_list: ({ in_full_dictionary }) =>
    in_full_dictionary
      ? 'It is not on the host’s list, though the full dictionary has it.'
      : 'It is not on the host’s list.',
  misspelling: UNKNOWN,
  unknown: UNKNOWN,
  rude: () => 'It is not allowed at a family table.',
  banned: () => 'It is banned at this table.',
};

/** Empty without a reason, as with challenges on. */
export function explained(ruling: { reason?: Reason | null; grounds?: Grounds | null }): string {
  return ruling.reason ? EXPLANATIONS[ruling.reason](ruling.grounds ?? {}) : '';
}
