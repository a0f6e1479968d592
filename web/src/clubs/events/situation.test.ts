import { expect, test } from 'vitest';
import { situationOf } from './situation';

function titleFor(own: object | null, round: object = {}, club: object = {}) {
  const entries = [{ player: 'ben', name: 'Ben' }, ...(own ? [{ player: 'ann', ...own }] : [])];
  const games = [{ number: 3, entries }];
  const whole = { members: [], round: { over: true, table_size: 2, games, ...round }, ...club };
  return situationOf('ann', whole as never).title;
}

const KNOCKOUT = { seating: 'knockout' };

test('a member is told why they are not at a table', () => {
  const benched = { members: [{ id: 'ann', status: 'benched' }] };
  expect(titleFor(null, {}, benched)).toBe('You’re on the bench');
  expect(titleFor(null, { over: false })).toBe('A round is on');
  expect(titleFor({ state: 'bye' })).toBe('You have a bye');
  expect(titleFor({ state: 'played', points: 2 / 3 })).toBe('You earned 0.67 points');
  expect(titleFor({ state: 'playing' }, { over: false })).toBe('Table 3, with Ben');
});

test('a knockout says who is through, out, or the winner', () => {
  const through = { state: 'played', goes_on: true };
  expect(titleFor(through, KNOCKOUT)).toBe('You’re through');
  expect(titleFor({ state: 'played' }, KNOCKOUT)).toBe('You’re knocked out');
  expect(titleFor(through, KNOCKOUT, { event: { over: true } })).toBe('You won!');
});
