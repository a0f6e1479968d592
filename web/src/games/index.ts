// The games that the page can show. Outside a game's own folder, only this file and
// `words.ts` may name one.
import { quiddler } from './quiddler';
import { set } from './set';
import type { GameEntry } from '../tables/game';

export const GAMES: GameEntry[] = [set, quiddler];

export function gameCalled(id: string | undefined): GameEntry | undefined {
  return GAMES.find((game) => game.id === id);
}
