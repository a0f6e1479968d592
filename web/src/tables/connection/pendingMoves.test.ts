import { beforeEach, expect, test, vi } from 'vitest';
import type { Move } from '../../app/types';
import { NOT_SENT, PendingMoves } from './pendingMoves';

const made = (type: string, seat = 0) => ({ move: { type } as Move, seat, seq: 7 });

let online: boolean;
let sent: { id: string; seq: number }[];
let pending: PendingMoves;

beforeEach(() => {
  vi.useFakeTimers();
  [online, sent] = [true, []];
  pending = new PendingMoves((message) => online && sent.push(message as never) > 0);
});

function reconnect() {
  pending.allBounced();
  online = true;
  pending.resendAll();
}

test('a double tap is one move, and both taps get its answer', async () => {
  const taps = [pending.add(made('vote'), null), pending.add(made('vote'), null)];
  expect(sent).toHaveLength(1);
  pending.answered(sent[0]!.id, null);
  expect(await Promise.all(taps)).toEqual([null, null]);
});

test('the same move counts again from another seat, after another move, or once answered', () => {
  for (const move of [made('vote'), made('vote', 1), made('vote')]) void pending.add(move, null);
  sent.forEach(({ id }) => pending.answered(id, null));
  void pending.add(made('vote'), null);
  expect(sent).toHaveLength(4);
});

test('a call made offline expires, and is not sent when the connection is back', async () => {
  online = false;
  const call = pending.add(made('call'), 2000);
  vi.advanceTimersByTime(2000);
  expect(await call).toBe(NOT_SENT);
  reconnect();
  expect(sent).toEqual([]);
});

test('a call outlives a short break', () => {
  online = false;
  void pending.add(made('call'), 2000);
  vi.advanceTimersByTime(1900);
  reconnect();
  expect(sent).toHaveLength(1);
});

test('a call that a slow server answers late was still made', async () => {
  const call = pending.add(made('call'), 2000);
  vi.advanceTimersByTime(3000);
  pending.answered(sent[0]!.id, null);
  expect(await call).toBeNull();
});

test('a call sent into a dead socket is not repeated on the next one', async () => {
  const call = pending.add(made('call'), 2000);
  vi.advanceTimersByTime(4000);
  reconnect();
  expect(await call).toBe(NOT_SENT);
  expect(sent).toHaveLength(1);
});

test('a move that never expires is sent again with its id, and the seq that it answered', () => {
  void pending.add(made('draw'), null);
  vi.advanceTimersByTime(60_000);
  reconnect();
  expect(sent).toEqual([sent[0], sent[0]]);
  expect(sent[1]!.seq).toBe(7);
});
