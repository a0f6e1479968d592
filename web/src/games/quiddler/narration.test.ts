import { expect, test } from 'vitest';
import { bonusesInWords, hintInWords } from './narration';
import type { RoundScore } from './types';

test('a tie for a bonus never has “You” in the middle of its names', () => {
  const score = { most_words: { leaders: [0, 1, 2], winner: null, best: 2 } } as RoundScore;
  const [line] = bonusesInWords(score, (seat) => ['Ann', 'You', 'Cy'][seat]!, 1);
  expect(line).toMatch(/^You tied with Ann and Cy for the most words/);
});

test('a hint that advises waiting offers no word to lay', () => {
  const hint = { can_go_out: true, waits: true, words: [['th', 'e']] };
  expect(hintInWords({ ...hint, step: 2, discard: null })).toMatch(/waiting should gain more/);
  expect(hintInWords({ ...hint, step: 3, discard: 'f' })).toMatch(/not go out yet, and discard F/);
});
