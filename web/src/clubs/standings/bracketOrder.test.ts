import { expect, test } from 'vitest';
import { inBracketOrder } from './bracketOrder';

function numbers(...rounds: (number | null)[][]) {
  const drawn = rounds.map((all) => ({
    games: all.map((feeds, at) => ({ number: at + 1, feeds })),
  }));
  return inBracketOrder(drawn as never).map(({ games }) => games.map(({ number }) => number));
}

test('games whose winners meet are neighbours, and stay put as later rounds are drawn', () => {
  const first = [1, 2, 3, 4, 4, 3, 2, 1];
  const order = [1, 8, 4, 5, 2, 7, 3, 6];
  expect(numbers(first)).toEqual([order]);
  expect(numbers(first, [1, 2, 2, 1], [1, 1], [null])).toEqual([order, [1, 4, 2, 3], [1, 2], [1]]);
});
