export const BOT_LEVELS: [number, string][] = [
  [1, 'gentle bot'],
  [2, 'easy bot'],
  [3, 'steady bot'],
  [4, 'sharp bot'],
  [5, 'expert bot'],
];

export function botKind(level: number): string {
  return BOT_LEVELS[level - 1]?.[1] ?? 'bot';
}
