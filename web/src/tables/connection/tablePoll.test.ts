import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Frame } from '../../app/types';
import { TablePoll } from './tablePoll';

type Asked = { line: string; answer(status: number, body?: object): Promise<unknown> };

let asked: Asked[];
let heard: (Frame | string)[];
let page: EventTarget;
let againstBots: boolean;
let poll: TablePoll;

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);
const latest = () => asked.at(-1)!;

function fakeFetch(url: string, { method = 'GET', signal }: RequestInit) {
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', reject);
    asked.push({
      line: `${method} ${url.replace(/watch=false&client=[^&]*&?/, '')}`,
      answer(status, body) {
        resolve({ status, json: async () => body ?? Promise.reject() });
        return pass();
      },
    });
  });
}

function hide() {
  vi.stubGlobal('document', { hidden: true });
  page.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(async () => {
  [asked, heard, page, againstBots] = [[], [], new EventTarget(), false];
  vi.useFakeTimers();
  vi.stubGlobal('fetch', fakeFetch);
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  poll = new TablePoll('/t', false, {
    opened: () => heard.push('opened'),
    dropped: () => heard.push('dropped'),
    received: (frame) => heard.push(frame),
    needsWatching: () => againstBots,
  });
  await latest().answer(200, { seq: 4 });
  heard = [];
});

afterEach(() => poll.close());

test('each poll follows the last table, and one that hangs is replaced', async () => {
  await latest().answer(204);
  expect(latest().line).toBe('GET /t/poll?wait=10&after=4');
  await pass(18_250);
  expect([heard, latest().line]).toEqual([['dropped'], 'GET /t/poll?wait=0']);
});

test('moves go one at a time, and are answered as on a socket', async () => {
  poll.send({ id: 'a' });
  poll.send({ id: 'b' });
  await pass();
  expect(asked.filter(({ line }) => line === 'POST /t/moves')).toHaveLength(1);
  await latest().answer(200, { seq: 5 });
  await latest().answer(409, { code: 'too_late' });
  expect(heard).toEqual([
    { type: 'table', table: { seq: 5 } },
    { type: 'ack', id: 'a', seq: 5 },
    { type: 'refused', id: 'b', status: 409, code: 'too_late' },
  ]);
});

test('a move that only a proxy answers drops the connection, with the moves behind it', async () => {
  poll.send({ id: 'a' });
  poll.send({ id: 'b' });
  await pass();
  await latest().answer(502);
  expect([heard, latest().line]).toEqual([['dropped'], 'DELETE /t/poll?']);
});

test('a touch says that the player is back', async () => {
  poll.send({});
  await pass();
  expect(latest().line).toBe('POST /t/back');
});

test('a hidden page keeps no request open', async () => {
  hide();
  await latest().answer(204);
  await latest().answer(204);
  const count = asked.length;
  await pass(2000);
  expect(asked.slice(count).map(({ line }) => line)).toEqual(['GET /t/poll?wait=0&after=4']);
});

test('against bots, a hidden page hangs up', async () => {
  againstBots = true;
  hide();
  await pass(60_000);
  expect([heard, latest().line]).toEqual([[], 'DELETE /t/poll?']);
});
