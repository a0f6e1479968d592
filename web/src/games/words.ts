// Words the codes that the server sends about any game. It is apart from the first page.
import type { Schemas } from '../app/types';
import type { GameWords } from '../tables/game';
import { quiddlerWords } from './quiddler/words';
import { setWords } from './set/words';

const WORDS: Record<string, GameWords> = { set: setWords, quiddler: quiddlerWords };

/** `name` is that of the deed's seat, and null if that is the reader's. */
export function deedInWords(game: string, deed: Schemas['Deed'], name: string | null): string {
  return WORDS[game]?.deeds[deed.kind]?.(deed.facts, name) ?? '';
}

/** Such as "Easy start, 2 players", from `easy/2-seats`. */
export function categoryInWords(game: string, key: string): string {
  const parts = key.split('/');
  return parts.map((part) => WORDS[game]?.categoryPart(part) ?? part).join(', ');
}

export function habitInWords(game: string, habit: Schemas['Habit']): string {
  return WORDS[game]?.habit?.(habit) ?? '';
}
