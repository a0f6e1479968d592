import { expect, test } from 'vitest';
import type { Call } from './calls';
import { MissedCalls, type Listed } from './missedCalls';

const WAITING: Listed = {
  code: 'CCCCCC',
  game: 'set',
  status: 'waiting',
  names: ['Ann', 'Ben'],
  you: 0,
  your_turn: false,
  created_at: 0,
  counting_down: false,
  classroom: null,
};
const COUNTING: Listed = { ...WAITING, counting_down: true };
const PLAYING: Listed = { ...WAITING, status: 'playing' };

/** The call after a connection for each list. */
function after(...lists: Listed[][]) {
  const missed = new MissedCalls();
  return lists.reduce<Call | undefined>((call, list) => missed.callAfter(call, list), undefined);
}

test('a page that has just opened is called only by a countdown', () => {
  expect(after([WAITING])).toBeUndefined();
  expect(after([PLAYING])).toBeUndefined();
  expect(after([COUNTING])?.why).toBe('dealing');
});

test('a new seat, a countdown or a deal in a gap calls', () => {
  expect(after([], [WAITING])).toMatchObject({ code: 'CCCCCC', why: 'waiting' });
  expect(after([WAITING], [COUNTING])?.why).toBe('dealing');
  expect(after([COUNTING], [PLAYING])?.why).toBe('dealt');
  expect(after([], [PLAYING])?.why).toBe('dealt');
});

test('what was known before the gap does not call again', () => {
  expect(after([WAITING], [WAITING])).toBeUndefined();
  const missed = new MissedCalls();
  missed.callAfter(undefined, []);
  missed.note(PLAYING);
  expect(missed.callAfter(undefined, [PLAYING])).toBeUndefined();
});

test('a call outlasts a gap, unless the start was held or the game ended in it', () => {
  expect(after([], [PLAYING], [PLAYING])?.why).toBe('dealt');
  expect(after([COUNTING], [WAITING])).toBeUndefined();
  expect(after([], [PLAYING], [])).toBeUndefined();
  const challenge: Call = { code: null, game: 'set', why: 'challenged', inRound: false };
  expect(new MissedCalls().callAfter(challenge, [])).toBe(challenge);
});

test('a club’s round calls its players, and not its leader', () => {
  const round = { ...PLAYING, classroom: 'ZCCCCC' };
  expect(after([], [round])).toMatchObject({ why: 'dealt', inRound: true });
  expect(after([], [{ ...round, you: null }])).toBeUndefined();
});
