import { expect, test } from 'vitest';
import { moved, swapped } from './rearrange';

const tables = [['a', 'b'], ['c', 'd'], ['e']];

test('a swap can change who has the bye, or bring someone in', () => {
  expect(swapped(tables, 'e', 'a')).toEqual([['e', 'b'], ['c', 'd'], ['a']]);
  expect(swapped(tables, 'late', 'd')).toEqual([['a', 'b'], ['c', 'late'], ['e']]);
});

test('a move keeps every place in a bracket, and a bye takes an empty one', () => {
  const three = moved(tables, 'e', 0);
  expect(three).toEqual([['a', 'b', 'e'], ['c', 'd'], []]);
  expect(moved(three, 'a', 3)).toEqual([['b', 'e'], ['c', 'd'], ['a']]);
  expect(moved(tables, 'late', 3)).toEqual([...tables, ['late']]);
});
