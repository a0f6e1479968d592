import { expect, test } from 'vitest';
import { verdictOf } from './outcome';
import { bestOf, courseOf, type Telling } from './story';

const ended = (scores: number[], winners: number[], ranked_last: number[] = []): Telling => ({
  table: {
    result: { scores, winners },
    ranked_last,
    seats: ['ann', 'you', null].map((player) => ({ player })),
  },
  isYou: (seat) => seat === 1,
  nameOf: (seat) => ['Ann', 'You', 'Cat'][seat]!,
});

test('a winner sees the best of the game unless it is a bot’s, and a loser their own', () => {
  const feats = [9, 4].map((worth, seat) => ({ seat, worth }));
  const shown = (live: Telling, among = feats) => bestOf(among, ({ worth }) => worth, live)?.worth;
  expect(shown(ended([0, 1], [1]))).toBe(9);
  expect(shown(ended([0, 1, 0], [1]), [{ seat: 2, worth: 9 }, feats[1]!])).toBe(4);
  expect(shown(ended([1, 0], [0]))).toBe(4);
  expect(shown(ended([1, 0], [0]), feats.slice(0, 1))).toBe(9);
});

test('a game has no course unless its steps explain the win', () => {
  const steps = [[2, 1]];
  expect(courseOf(steps, ended([2, 1], [0]).table)?.aheadFrom).toBe(1);
  expect(courseOf(steps, ended([2, 0], [0]).table), 'a point was lost').toBeNull();
  expect(courseOf(steps, ended([2, 1], [0], [0]).table), 'the leader ranks last').toBeNull();
  expect(courseOf([[1, 1]], ended([1, 1], [0]).table), 'a tie was broken').toBeNull();
  expect(courseOf([[1, 1]], ended([1, 1], [0, 1]).table), 'a tie').toBeNull();
});

test('you come first in a shared win', () => {
  expect(verdictOf(ended([1, 1], [0, 1]))).toBe('You and Ann share the win');
});
