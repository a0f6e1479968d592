import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Socket } from './socket';

class FakeWebSocket {
  static OPEN = 1;
  readyState = FakeWebSocket.OPEN;
  sent: unknown[] = [];
  onmessage?: (event: { data: string }) => void;

  constructor() {
    opened.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  deliver(frame: object) {
    this.onmessage?.({ data: JSON.stringify(frame) });
  }
  close() {
    this.readyState = 3;
  }
}

const PING = { type: 'ping' };
const tableFrame = (seq: number, log: string[]) => ({
  type: 'table',
  table: { seq, view: { log } },
});

let opened: FakeWebSocket[];
let received: object[];
let page: EventTarget;
let socket: Socket<object>;
let againstBots: boolean;

beforeEach(() => {
  [opened, received, page] = [[], [], new EventTarget()];
  againstBots = false;
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeWebSocket);
  vi.stubGlobal('location', { origin: 'http://table.test' });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  socket = new Socket<object>('/live', {
    opened() {},
    dropped() {},
    needsWatching: () => againstBots,
    received: (frame) => received.push(frame),
  });
  opened[0]!.deliver(tableFrame(1, ['a']));
});

afterEach(() => socket.close());

test('frames are passed on', () => expect(received).toEqual([tableFrame(1, ['a'])]));

test('a socket is pinged only after seven seconds of silence', () => {
  for (let seq = 2; seq < 10; seq++) {
    vi.advanceTimersByTime(6900);
    opened[0]!.deliver(tableFrame(seq, []));
  }
  expect(opened[0]!.sent).toEqual([]);
  vi.advanceTimersByTime(7000);
  expect(opened[0]!.sent).toEqual([PING]);
  opened[0]!.deliver({ type: 'pong', now: 0 });
  vi.advanceTimersByTime(7000);
  expect(opened[0]!.sent).toEqual([PING, PING]);
});

test('a page that wakes pings at once', () => {
  page.dispatchEvent(new Event('visibilitychange'));
  expect(opened[0]!.sent).toEqual([PING]);
});

test('a socket that does not answer its ping is replaced', () => {
  vi.advanceTimersByTime(10_999);
  expect(opened).toHaveLength(1);
  vi.advanceTimersByTime(300);
  expect(opened).toHaveLength(2);
});

function setHidden(hidden: boolean) {
  vi.stubGlobal('document', { hidden });
  page.dispatchEvent(new Event('visibilitychange'));
}

test('against bots, a hidden page hangs up until it is shown again', () => {
  againstBots = true;
  setHidden(true);
  vi.advanceTimersByTime(60_000);
  expect(opened.map((each) => each.readyState)).toEqual([3]);
  setHidden(false);
  expect(opened).toHaveLength(2);
});

test('a hidden page stays connected until a game against bots is dealt', () => {
  setHidden(true);
  expect(opened[0]!.readyState).toBe(FakeWebSocket.OPEN);
  againstBots = true;
  opened[0]!.deliver(tableFrame(2, []));
  expect(opened[0]!.readyState).toBe(3);
});

test('closing leaves no timer running', () => {
  socket.close();
  expect(vi.getTimerCount()).toBe(0);
});
