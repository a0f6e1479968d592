import type { ClubPuzzle, GameEntry } from '../../tables/game';

/** The level that these options ask for, if the game's puzzle has several. */
export function levelOf({ clubPuzzles }: GameEntry, options: object): ClubPuzzle | undefined {
  const isChosen = (level: ClubPuzzle) =>
    Object.entries(level.options).every(([name, value]) => Reflect.get(options, name) === value);
  return clubPuzzles.length > 1 ? clubPuzzles.find(isChosen) : undefined;
}
