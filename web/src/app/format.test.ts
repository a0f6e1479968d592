import { expect, test } from 'vitest';
import { duration, plainSeconds, secondsBetween } from './format';

test('a running clock and the thousandths stored from it are shown alike', () => {
  expect([12.3497, 12.35, 12.359].map(duration)).toEqual(['0:12.35', '0:12.35', '0:12.35']);
});

test('a gap is that between the times as shown', () => {
  expect(plainSeconds(secondsBetween(1.009, 2.151))).toBe('1.15');
});
