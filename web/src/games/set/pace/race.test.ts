import { expect, test } from 'vitest';
import { behindBy, finishedBehindBy, gapInWords, setsBy } from './race';

const run = { splits: [2, 5, 9], seconds: 10 };

test('a ghost has the sets that its run had by then', () => {
  expect([0, 1.99, 2, 8, 60].map((seconds) => setsBy(run, seconds))).toEqual([0, 0, 1, 2, 3]);
});

test('each set is compared with the same set of the run', () => {
  expect([[], [3], [3, 4]].map((splits) => behindBy(run, splits))).toEqual([null, 1, -1]);
});

test('a set beyond the last of the run is compared with its finish', () => {
  expect(behindBy(run, [1, 2, 3, 7])).toBe(-3);
});

test('the gap at the finish is that between the times as shown', () => {
  expect([11.099, 9.999].map((seconds) => finishedBehindBy(run, seconds))).toEqual([1.09, -0.01]);
});

test('a gap too small to show is level', () => {
  expect([-1.25, 0.004, 12].map(gapInWords)).toEqual(['1.25 ahead', 'Level', '12.00 behind']);
});
