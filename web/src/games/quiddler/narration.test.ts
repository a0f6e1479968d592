import { expect, test } from 'vitest';
import { bonusesInWords } from './narration';
import type { RoundScore } from './types';

test('a tie for a bonus never has “You” in the middle of its names', () => {
  const score = { most_words: { leaders: [0, 1, 2], winner: null, best: 2 } } as RoundScore;
  const [line] = bonusesInWords(score, (seat) => ['Ann', 'You', 'Cy'][seat]!, 1);
  expect(line).toMatch(/^You tied with Ann and Cy for the most words/);
});
