// A card is its letters, such as "a" or "qu".

// prettier-ignore
export const POINTS: Record<string, number> = {
  a: 2, b: 8, c: 8, d: 5, e: 2, f: 6, g: 6, h: 7, i: 2, j: 13, k: 8, l: 3, m: 5, n: 5, o: 2, p: 6,
  q: 15, r: 5, s: 3, t: 3, u: 4, v: 11, w: 10, x: 12, y: 4, z: 14, cl: 10, er: 7, in: 7, qu: 9, th: 9,
};

// prettier-ignore
export const COPIES: Record<string, number> = {
  a: 10, b: 2, c: 2, d: 4, e: 12, f: 2, g: 4, h: 2, i: 8, j: 2, k: 2, l: 4, m: 2, n: 6, o: 8, p: 2,
  q: 2, r: 6, s: 4, t: 6, u: 6, v: 2, w: 2, x: 2, y: 4, z: 2, cl: 2, er: 2, in: 2, qu: 2, th: 2,
};

export function points(cards: string[]): number {
  return cards.reduce((sum, card) => sum + (POINTS[card] ?? 0), 0);
}

/** What a lay-down scores before bonuses. */
export function cardScore(words: string[][], unused: string[], floorAtZero = false): number {
  const sum = points(words.flat()) - points(unused);
  return floorAtZero ? Math.max(0, sum) : sum;
}

export function written(cards: string[]): string {
  return cards.join('').toUpperCase();
}

export function spokenName(card: string): string {
  return `${[...card.toUpperCase()].join(' ')}, ${POINTS[card]} points`;
}
