import { expect, test } from 'vitest';
import { asSent, blankResult } from './typedResult';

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
