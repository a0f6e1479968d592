import { expect, test } from 'vitest';
import type { Schemas } from '../../app/types';
import { costFrom } from './costs';
import { dealLine, ratingLine, shareRemark, winnersOf } from './outcome';

const COUNTS: Schemas['Counts'] = {
  version: '',
  seats: [
    { unseating: 'free', stand_in: 'free' },
    { unseating: 'you_rank_last', stand_in: 'they_rank_last' },
  ],
  rating: { why_not: null, before: null, after: null },
  record: { why_not: null, held_back: false },
  daily: null,
  deal: null,
  to_beat: null,
  next_rival: null,
  ending: 'you_rank_last',
  leaving: 'you_rank_last',
  pause_costs_record: false,
  hint_costs_record: true,
};
const RATED = {
  daily: false,
  solo: false,
  seated: true,
  rated: true,
  alreadyLast: false,
};
const DAILY = { ...RATED, daily: true, solo: true, rated: false };

test('a leader who ranks last is not crowned', () => {
  const result = { scores: [9, 2, 4], winners: [0] };
  expect(winnersOf({ result, ranked_last: [] })).toEqual([0]);
  expect(winnersOf({ result, ranked_last: [0] })).toEqual([2]);
  expect(winnersOf({ result: { scores: [0, 0], winners: [] }, ranked_last: [] })).toEqual([]);
});

test('a rating shows its change, or why there is none', () => {
  expect(ratingLine({ why_not: null, before: 1000, after: 927 })).toContain('1000 → 927 (−73)');
  expect(ratingLine({ why_not: 'latecomer', before: null, after: null })).toContain(
    'after the deal',
  );
});

test('a lower time and a higher score beat the original', () => {
  const deal = { code: 'CODE', name: 'Ann', seats: 1, figure: 60, yours: 50 };
  expect(dealLine({ ...deal, measure: 'seconds' }, 1)).toBe('You beat Ann’s 1:00.00 by 0:10.00!');
  expect(dealLine({ ...deal, measure: 'points' }, 1)).toBe('You were 10 behind Ann’s 60.');
});

test('the gap to the original is that between the times as shown', () => {
  const deal = { code: 'CODE', name: 'Ann', seats: 1, figure: 18.049, measure: 'seconds' } as const;
  expect(dealLine({ ...deal, yours: 18.961 }, 1)).toBe('You were 0:00.92 behind Ann’s 0:18.04.');
  expect(dealLine({ ...deal, yours: 18.041 }, 1)).toBe('You matched Ann’s 0:18.04.');
});

test('a daily that does not count says so when it is shared', () => {
  expect(
    shareRemark({ record: { why_not: 'repeated_daily', held_back: false }, daily: null })[0],
  ).toMatch(/replay/);
  expect(shareRemark({ record: { why_not: 'paused', held_back: false }, daily: null })[0]).toMatch(
    /paused/,
  );
});

test('only what costs something has a cost', () => {
  expect(costFrom('pause', COUNTS, DAILY)).toBeNull();
  expect(costFrom('hint', COUNTS, DAILY)).toMatch(/no rank/);
  expect(costFrom('end', COUNTS, DAILY)).toMatch(/one attempt/);
  expect(costFrom('unseat', COUNTS, { ...RATED, seat: 1 })).toMatch(/rank last/);
  expect(costFrom('unseat', COUNTS, { ...RATED, seat: 0 })).toBeNull();
  expect(costFrom('standIn', COUNTS, { ...RATED, seat: 1 })).toMatch(/unless they return/);
});

test('a score against rivals is not compared with a game alone', () => {
  const deal = { code: 'C', name: 'Ann', seats: 2, figure: 12, measure: 'points' } as const;
  expect(dealLine({ ...deal, yours: null }, 1)).toBe(
    'Ann’s 12 was made at a table of 2, so it is not compared.',
  );
});
