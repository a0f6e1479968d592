// This tab's own connection: news of the player's tables and challenges, and the topics it follows.
import { request } from '../api';
import type { Schemas } from '../types';
import { LongPoll } from './longPoll';
import type { Listener as FrameListener } from './socket';
import { tablePolls } from './tablePolls';
import { topicCopies, type TopicState } from './topicCopies';
import { connectTo, type TwoWays } from './transport';

export type News = Schemas['NewsFrame'];
export type HomeNews = Schemas['HomeFrame'];

type Sent = News | HomeNews | Schemas['PongFrame' | 'TopicsFrame'];
type Frame = Exclude<Sent, Schemas['TopicsFrame']> | TopicState[];

interface Listener {
  /** On each connection, since news may have been missed. */
  connected?(): void;
  dropped?(): void;
  heard?(news: News | HomeNews): void;
  /** The path of the route whose content it wants, now and whenever that changes. */
  topic?: string;
  shown?(state: TopicState): void;
}

const listeners = new Set<Listener>();
/** The newest of each topic that the server has been asked for. */
const followed = new Map<string, TopicState | undefined>();
let transport: TwoWays | undefined;

/** Listens until the returned function is called. */
export function followNews(listener: Listener): () => void {
  listeners.add(listener);
  const known = listener.topic && followed.get(listener.topic);
  if (known) listener.shown?.(known);
  queueMicrotask(settle);
  return () => {
    listeners.delete(listener);
    queueMicrotask(settle);
  };
}

/** Whether news gets through now. If not, every listener is told when it does. */
export function isConnected(): boolean {
  return Boolean(transport?.carrier);
}

const follow = () => ({ type: 'follow', topics: [...followed.keys()] });

/** Once for all the listeners that a change of screen adds and removes. */
function settle() {
  const wanted = new Set([...listeners].flatMap(({ topic }) => topic ?? []));
  const dropped = [...followed.keys()].filter((topic) => !wanted.has(topic));
  const added = [...wanted].filter((topic) => !followed.has(topic));
  dropped.forEach((topic) => followed.delete(topic));
  added.forEach((topic) => followed.set(topic, undefined));
  if (!listeners.size) transport = void transport?.close();
  else if (!transport) transport = connect();
  else if (dropped.length || added.length) transport.sendOnBoth(follow());
}

function connect() {
  return connectTo<Frame, Sent>(
    { socketPath: '/api/me/live?greet=true', decoder, greeting: follow, poll },
    {
      opened: connected,
      received,
      dropped() {
        listeners.forEach((each) => each.dropped?.());
        // A socket never says why it closed. If this device was signed out, any request finds out.
        request('GET', '/me/link').catch(() => {});
      },
      needsWatching: () => false,
    },
  );
}

function connected() {
  listeners.forEach((each) => each.connected?.());
}

function decoder(): (sent: Sent) => Frame {
  const apply = topicCopies();
  return (sent) => ('updates' in sent ? apply(sent) : sent);
}

function received(frame: Frame) {
  if (!Array.isArray(frame)) {
    if (!('now' in frame)) listeners.forEach((each) => each.heard?.(frame));
    return;
  }
  for (const state of frame.filter(({ topic }) => followed.has(topic))) {
    followed.set(state.topic, state);
    listeners.forEach((each) => each.topic === state.topic && each.shown?.(state));
  }
}

/** A run of polls keeps its topics, so a change of them starts another. */
function poll(listener: FrameListener<Frame>) {
  let running = start();
  return {
    close: () => running.close(),
    send() {
      running.close();
      running = start();
      return true;
    },
  };

  function start() {
    const decode = decoder();
    let begun = false;
    let missedAgain = false;
    const topics = [...followed.keys()].map((topic): [string, string] => ['topic', topic]);
    return new LongPoll<Schemas['PolledNews']>('/api/me/poll', topics, {
      received({ cursor, missed, frames }) {
        missedAgain = begun && missed;
        if (missedAgain) connected();
        frames.forEach((frame) => listener.received(decode(frame)));
        return cursor;
      },
      opened() {
        begun = true;
        listener.opened();
      },
      dropped() {
        begun = false;
        listener.dropped();
      },
      // Polls that a proxy spreads over several processes are all answered at once.
      mayWait: () => !tablePolls.running && !missedAgain,
    });
  }
}
