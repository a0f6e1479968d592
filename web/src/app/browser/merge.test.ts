import { expect, test } from 'vitest';
import { merged } from './merge';

test('an older tab changes only what its player changed', () => {
  const base = { theme: 'auto', sound: true, keys: { call: 'Space' } };
  const newer = { theme: 'dark', sound: true, keys: { call: 'Space', pass: 'KeyK' } };
  const older = { theme: 'auto', sound: false, keys: { call: 'KeyC' } };
  expect(merged(base, older, newer)).toEqual({
    theme: 'dark',
    sound: false,
    keys: { call: 'KeyC', pass: 'KeyK' },
  });
});

test('correcting the first round keeps the rounds that another tab added', () => {
  expect(merged({ rounds: [5] }, { rounds: [6] }, { rounds: [5, 9, 12] })).toEqual({
    rounds: [6, 9, 12],
  });
});

test('what either tab removed stays removed', () => {
  expect(merged({ a: 1, b: 2, c: 3 }, { b: 2, c: 3 }, { a: 1, c: 3 })).toEqual({ c: 3 });
  expect(merged({ rounds: [5] }, { rounds: [] }, { rounds: [5] })).toEqual({ rounds: [] });
});
