import { expect, test } from 'vitest';
import type { HomeGame } from '../../../app/live/homeFeed.svelte';
import { ago, coloursOf, newsOf, rivalsOf, scoresOf, standingOf } from './gameInWords';

const seats = ['Ann', 'Ben', 'Cat', 'Dan', 'Eve'].map((name, seat) => ({
  name,
  score: [-3, 10, 40, 0, 5][seat],
  won: seat === 2,
}));
const game = (fields: object) =>
  ({ game: 'quiddler', status: 'playing', seats, you: 0, ...fields }) as HomeGame;

test('time is told in its largest whole unit', () => {
  expect([-5, 59, 60, 7300, 86_400 * 15].map(ago)).toEqual([
    'just now',
    'just now',
    '1 minute ago',
    '2 hours ago',
    '15 days ago',
  ]);
});

test('a crowded table names a few rivals, and sets you against the leader', () => {
  expect(rivalsOf(game({}))).toBe('Ben, Cat and 2 others');
  expect(scoresOf(game({}))).toEqual([
    { name: 'You', score: '−3' },
    { name: 'Cat', score: '40' },
  ]);
});

test('a request is told before the last move', () => {
  const last_move = { seat: 0, kind: 'went_out' };
  const request = { seat: 1, kind: 'asks_for_hints' };
  expect(newsOf(game({ last_move }))).toBe('You went out');
  expect(newsOf(game({ last_move, request }))).toBe('Ben asks to allow hints');
});

const withSeat = (at: number, fields: object) => seats.with(at, { ...seats[at]!, ...fields });

test('a row names whom the game waits for, a pause and a stand-in', () => {
  expect(standingOf(game({ seats: withSeat(1, { awaited: true }) }))).toBe('Waiting for Ben');
  expect(standingOf(game({ seats: withSeat(0, { awaited: true }) }))).toBe('');
  expect(standingOf(game({ paused: true, seats: withSeat(0, { stand_in: true }) }))).toBe(
    'Paused · A bot plays for you',
  );
});

test('a result says why the scores did not decide it', () => {
  const ended = (seats: object) => standingOf(game({ status: 'finished', seats }));
  expect(ended(seats)).toBe('Cat won');
  expect(ended(withSeat(0, { why_last: 'away' }))).toBe('Cat won · You were away too long');
  expect(ended(withSeat(1, { why_last: 'left' }))).toBe('Cat won · Ben left');
});

test('games whose codes give the same colour still get different ones', () => {
  const games = ['CFH', 'FHC', 'HCF'].map((code, created_at) => game({ code, created_at }));
  expect(new Set(Object.values(coloursOf(games))).size).toBe(3);
  expect(coloursOf(games).CFH).toBe(coloursOf([games[0]!]).CFH);
});
