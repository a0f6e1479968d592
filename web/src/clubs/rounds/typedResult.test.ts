import { expect, test } from 'vitest';
import { asSent, asTyped, blankResult } from './typedResult';

const ann = blankResult('a', 'Ann');

test.each([
  ['', null],
  ['83', 83],
  ['1:23', 83],
  ['1:23,5', 83.5],
])('the time "%s" is %s seconds', (time, seconds) => {
  expect(asSent({ ...ann, time })).toMatchObject({ seconds });
});

test('someone absent has no score, whatever was typed before', () => {
  expect(asSent({ ...ann, score: 4, absent: true })).toEqual({ player: 'a', absent: true });
});

test('places that were given by hand come back, and those that follow the scores do not', () => {
  const placesOf = (...results: [number | null, number][]) =>
    asTyped(
      results.map(([score, place]) => ({ score, place, state: 'played', seconds: null })) as never,
    ).map(({ place }) => place);
  expect(placesOf([4, 1], [4, 2])).toEqual([1, 2]);
  expect(placesOf([null, 2], [null, 1])).toEqual([2, 1]);
  expect(placesOf([4, 1], [4, 1], [2, 3])).toEqual([null, null, null]);
});
