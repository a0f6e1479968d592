import { expect, test } from 'vitest';
import { callAfter, type Call } from './calls';
import type { News } from '../../app/live/news';

const QUIET: News = {
  type: 'news',
  code: 'CCCCCC',
  game: 'set',
  changed: [],
  status: 'waiting',
  starts_at: null,
  rematch: null,
  classroom: null,
  hosting: false,
  seated: true,
  your_turn: false,
};
const countdown: Partial<News> = { changed: ['starts_at'], starts_at: 5 };
const deal: Partial<News> = { changed: ['status', 'starts_at'], status: 'playing' };

const after = (...news: Partial<News>[]) =>
  news.reduce<Call | undefined>((call, each) => callAfter(call, { ...QUIET, ...each }), undefined);

test('a countdown and a deal call, and other news does not', () => {
  expect(after(countdown)?.why).toBe('dealing');
  expect(after(countdown, deal, { changed: ['awaited'], status: 'playing' })?.why).toBe('dealt');
  expect(after({ changed: ['created'] }, { changed: ['seats'] })).toBeUndefined();
});

test('a call ends when the start is held, the game is over or the seat is gone', () => {
  expect(after(countdown, { changed: ['starts_at'] })).toBeUndefined();
  expect(after(deal, { changed: ['status'], status: 'finished' })).toBeUndefined();
  expect(after(deal, { changed: ['seats'], status: 'playing', seated: false })).toBeUndefined();
});

test('a rematch calls to the new table', () => {
  const asked: Partial<News> = { changed: ['rematch'], status: 'finished', rematch: 'FFFFFF' };
  const call = after(asked, { code: 'FFFFFF', changed: ['created'], starts_at: 5 });
  expect(call).toMatchObject({ code: 'FFFFFF', why: 'rematch' });
});

test('a leader is not called to the tables of a round', () => {
  expect(after({ ...deal, classroom: 'ZCCCCC', hosting: true, seated: false })).toBeUndefined();
});
