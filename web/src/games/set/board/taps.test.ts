import { expect, test } from 'vitest';
import { DoubleTap, StrayTaps } from './taps';

test('a tap strays only if it follows one on the same place at once, and meets another card', () => {
  const taps = new StrayTaps();
  expect(taps.isStray(4, '1rfo', 0)).toBe(false);
  expect(taps.isStray(4, '1rfo', 100)).toBe(false);
  expect(taps.isStray(4, '2ghd', 250)).toBe(true);
  expect(taps.isStray(4, '2ghd', 400)).toBe(false);
  expect(taps.isStray(5, '3pes', 450)).toBe(false);
  expect(taps.isStray(4, '1ped', 500)).toBe(false);
});

test('only a quick second tap on the same thing is a repeat', () => {
  const taps = new DoubleTap();
  expect(taps.repeats('vote', 0)).toBe(false);
  expect(taps.repeats('vote', 300)).toBe(true);
  expect(taps.repeats('vote', 700)).toBe(false);
  expect(taps.repeats(4, 750)).toBe(false);
});
