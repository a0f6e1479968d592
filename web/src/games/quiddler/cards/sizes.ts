// How large cards can be in the room that they have. Everything is in pixels.

export type Room = { width: number; height: number };

const HEIGHT_BY_WIDTH = 1.36;
export const NARROWEST = 28;
const GAP = 4;
/** What a word's tray and its score add to the height of its cards. */
const WORD_LABEL = 27;
/** The room of a large phone. Beyond it, cards grow with the room. */
const PHONE_WIDTH = 430;

/** The greatest whole width up to `most` that fits, or else `least`. */
export function widest(most: number, least: number, fits: (width: number) => boolean): number {
  let [fitting, tooWide] = [least, Math.max(least, Math.floor(most))];
  if (fits(tooWide)) return tooWide;
  while (tooWide - fitting > 1) {
    const between = Math.floor((fitting + tooWide) / 2);
    if (fits(between)) fitting = between;
    else tooWide = between;
  }
  return fitting;
}

/** How many rows things of these widths wrap into. */
function rowsOf(widths: number[], room: number, gap: number): number {
  let [rows, used] = [0, Infinity];
  for (const width of widths) {
    if (width > room) return Infinity;
    if (used + gap + width > room) [rows, used] = [rows + 1, width];
    else used += gap + width;
  }
  return rows;
}

/** For a hand of `count` cards with a row of words above it. Fewer cards are larger. */
export function handCardWidth(count: number, room: Room, rem: number): number {
  const liked = rem * (5.4 - 0.17 * count) * Math.max(1, room.width / PHONE_WIDTH);
  return widest(liked, NARROWEST, (width) => {
    const rows = rowsOf(Array<number>(count).fill(width), room.width - 2 * GAP, GAP);
    const hand = rows * (width * HEIGHT_BY_WIDTH + GAP) + GAP;
    const words = 0.7 * width * HEIGHT_BY_WIDTH + WORD_LABEL + 2 * GAP;
    const straggles = rows > 1 && count <= 5;
    return !straggles && hand + words <= room.height;
  });
}

/** For words that have been laid, with a third of a card between them. */
export function laidCardWidth(words: string[][], room: Room): number {
  return widest(room.width / 4, 1, (width) => {
    const widths = words.map((word) => word.length * (width + 2));
    const rows = rowsOf(widths, room.width, width / 3);
    return rows * (width * HEIGHT_BY_WIDTH + GAP) - GAP <= room.height;
  });
}
