import { spellings } from './fitting';

/** One card among others that may look the same. */
export type Tile = { id: number; card: string };

export const cardsOf = (tiles: Tile[]): string[] => tiles.map((tile) => tile.card);

/** A tile for each of these cards, which must all be there. Of equal ones, the earliest. */
export function tilesFor(cards: string[], tiles: Tile[]): Tile[] {
  const left = [...tiles];
  return cards.flatMap((card) => left.splice(cardsOf(left).indexOf(card), 1));
}

/** The next way to spell the same letters, such as `q u` for `qu`, if there is another. */
export function otherSpelling(word: Tile[], spare: Tile[]): Tile[] | undefined {
  const tiles = [...word, ...spare];
  const all = [...spellings(cardsOf(word).join(''), cardsOf(tiles).sort())].map(([way]) => way);
  const now = all.findIndex((way) => way.join() === cardsOf(word).join());
  return all.length > 1 ? tilesFor(all[(now + 1) % all.length]!, tiles) : undefined;
}
