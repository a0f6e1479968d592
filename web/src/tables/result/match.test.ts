import { expect, test } from 'vitest';
import { hasTally, lengthsToOffer, tallyHeading, tallyRows } from './match';

const match = { first_to: null, games: 1, wins: [0, 1], winner: null };

test('a tally shows from the second game, or from the start of a match', () => {
  expect(hasTally(match, 'finished')).toBe(false);
  expect(hasTally(match, 'waiting')).toBe(true);
  expect(hasTally({ ...match, games: 0, first_to: 3 }, 'waiting')).toBe(true);
  expect(tallyHeading(match)).toBe('Wins after 1 game');
});

test('only lengths that nobody has reached are offered', () => {
  expect(lengthsToOffer({ ...match, wins: [2, 1] })).toEqual([3]);
  expect(lengthsToOffer({ ...match, wins: [4, 1], first_to: 7 })).toEqual([7]);
});

test('the leader is first, and someone who sat down again is listed once', () => {
  const seat = (name: string, left = false) => ({ name, player: name, guest: false, left });
  const seats = [seat('Ann', true), seat('Ben'), seat('Ann')];
  const rows = tallyRows({ ...match, wins: [2, 1, 2] }, seats);
  expect(rows.map((row) => row.seat)).toEqual([2, 1]);
});
