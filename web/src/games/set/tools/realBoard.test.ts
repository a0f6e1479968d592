import { expect, test } from 'vitest';
import { added, corrected, howManySets, whetherASet, without } from './realBoard';

const set = ['1rfo', '2rfo', '3rfo'];
const board = (...doubtful: string[]) => ({ cards: [...set, '1gfd'], doubtful, unread: [] });

test('no set is certain only when no card is doubtful', () => {
  expect(whetherASet(board('1gfd'), [])).toBe('Not sure. Check the card marked “?” first.');
  expect(whetherASet(board(), [])).toBe('No set among these 4 cards.');
});

test('an unread card leaves no set, and the count, unsure until it is tapped in or dismissed', () => {
  const missing = { ...board(), unread: ['unread 0'] };
  expect(whetherASet(missing, [])).toMatch(/^Not sure/);
  expect(whetherASet(missing, [set])).toBe('Yes, there is a set.');
  expect(howManySets(missing, [set])).toMatch(/^At least 1 set/);
  expect(whetherASet(corrected(missing, '1gfd', '1pfd'), [])).toMatch(/^Not sure/);
  expect(whetherASet(added(missing, '1pes'), [])).toMatch(/^Not sure/);
  expect(whetherASet(added(missing, '1pes', 'unread 0'), [])).toBe('No set among these 5 cards.');
  expect(without(missing, ['unread 0'])).toEqual(board());
});

test('a set is certain when its own cards are, and the count when all are', () => {
  expect(whetherASet(board('1gfd'), [set])).toBe('Yes, there is a set.');
  expect(whetherASet(board('2rfo'), [set])).toMatch(/^Probably/);
  expect(howManySets(board('1gfd'), [set])).toMatch(/^Probably 1 set/);
  expect(howManySets(board(), [set])).toBe('There is 1 set.');
});

test('confirming, correcting or removing a card ends its doubt', () => {
  expect(corrected(board('1gfd'), '1gfd', '1gfd')).toEqual(board());
  expect(corrected(board('1gfd'), '1gfd', '1pfd')).toEqual({
    cards: [...set, '1pfd'],
    doubtful: [],
    unread: [],
  });
  expect(without(board('1gfd'), ['1gfd'])).toEqual({ cards: set, doubtful: [], unread: [] });
});

test('correcting a card to one on the board puts the other in doubt', () => {
  expect(corrected(board(), '1gfd', '1rfo')).toEqual({
    cards: ['1gfd', '2rfo', '3rfo', '1rfo'],
    doubtful: ['1gfd'],
    unread: [],
  });
});
