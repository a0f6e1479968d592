// How a list fills a big screen. Sizes are in rem.

export interface Size {
  width: number;
  height: number;
}

export const GAP = 0.5;
/** The last can still be read from the back of a room. A longer list takes several pages. */
const SCALES = [2, 1.7, 1.5, 1.3, 1.15, 1, 0.9, 0.8];

/** The largest scale at which every item shows, and the fewest columns that then hold them. */
export function fit(count: number, item: Size, room: Size) {
  const layouts = SCALES.map((scale) => {
    const along = (side: keyof Size) =>
      Math.max(1, Math.floor((room[side] + GAP) / (item[side] * scale + GAP)));
    return { scale, columns: along('width'), rows: along('height') };
  });
  const { scale, ...most } =
    layouts.find(({ columns, rows }) => columns * rows >= count) ?? layouts.at(-1)!;
  const pages = Math.max(1, Math.ceil(count / (most.columns * most.rows)));
  const perPage = Math.max(1, Math.ceil(count / pages));
  const columns = Math.ceil(perPage / most.rows);
  return { scale, columns, rows: Math.ceil(perPage / columns), perPage, pages };
}
