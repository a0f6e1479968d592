import { expect, test } from 'vitest';
import { corrected, howManySets, whetherASet, without } from './realBoard';

const set = ['1rfo', '2rfo', '3rfo'];
const board = (...doubtful: string[]) => ({ cards: [...set, '1gfd'], doubtful });

test('no set is certain only when no card is doubtful', () => {
  expect(whetherASet(board('1gfd'), [], true)).toBe('Not sure. Check the card marked “?” first.');
  expect(whetherASet(board('1gfd'), [], false)).toMatch(/^Not sure/);
  expect(whetherASet(board(), [], true)).toBe('No set among these 4 cards.');
});

test('a set is certain when its own cards are, and the count when all are', () => {
  expect(whetherASet(board('1gfd'), [set], true)).toBe('Yes, there is a set.');
  expect(whetherASet(board('2rfo'), [set], true)).toMatch(/^Probably/);
  expect(howManySets(board('1gfd'), [set])).toMatch(/^Probably 1 set/);
  expect(howManySets(board(), [set])).toBe('There is 1 set.');
});

test('confirming, correcting or removing a card ends its doubt', () => {
  expect(corrected(board('1gfd'), '1gfd', '1gfd')).toEqual(board());
  expect(corrected(board('1gfd'), '1gfd', '1pfd')).toEqual({
    cards: [...set, '1pfd'],
    doubtful: [],
  });
  expect(without(board('1gfd'), ['1gfd'])).toEqual({ cards: set, doubtful: [] });
});

test('correcting a card to one on the board puts the other in doubt', () => {
  expect(corrected(board(), '1gfd', '1rfo')).toEqual({
    cards: ['1gfd', '2rfo', '3rfo', '1rfo'],
    doubtful: ['1gfd'],
  });
});
