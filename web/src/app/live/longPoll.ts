import { urlOf } from '../base';
import { newId } from '../once';

const WAIT_SECONDS = 10;
const ANSWER_WITHIN_MS = 8000;
const BETWEEN_SHORT_POLLS_MS = 2000;
const RETRY_MS = { first: 250, longest: 4000 };

interface Listener<Answer> {
  /** Returns the next poll's `after`. */
  received(answer: Answer): string | number;
  /** After the first answer of each run of polls. */
  opened(): void;
  dropped(): void;
  /** Whether to keep a request open. If not, it asks every two seconds. */
  mayWait(): boolean;
  /** Whether to hang up while the page is hidden. */
  needsWatching?(): boolean;
}

/**
 * Asks again as soon as it is answered. A browser has only six connections to a host over
 * HTTP/1.1, for all its tabs, so a hidden page keeps none of them.
 */
export class LongPoll<Answer> {
  /** The server counts the polls that share a `client` as one connection. */
  #run?: { client: string; ending: AbortController };
  #failures = 0;
  #next?: number;
  #askNow?: () => void;
  readonly #closing = new AbortController();

  constructor(
    private readonly path: string,
    private readonly query: [name: string, value: string][],
    private readonly listener: Listener<Answer>,
  ) {
    const { signal } = this.#closing;
    for (const event of ['visibilitychange', 'pageshow']) {
      addEventListener(event, () => this.#wake(), { signal });
    }
    // A request that was made on another network may never be answered.
    addEventListener('online', () => this.#unwatched || void this.#connect(), { signal });
    addEventListener('pagehide', () => this.#hangUp(), { signal });
    this.#wake();
  }

  /** Aborted when this run of polls ends. */
  get signal(): AbortSignal | undefined {
    return this.#run?.ending.signal;
  }

  /** Gives up this run of polls, and soon starts another. */
  fail(): void {
    this.#hangUp();
    const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
    this.#next = setTimeout(() => this.#wake(), wait * (0.5 + Math.random() / 2));
    this.listener.dropped();
  }

  close(): void {
    this.#closing.abort();
    this.#hangUp();
  }

  get #unwatched(): boolean {
    return document.hidden && Boolean(this.listener.needsWatching?.());
  }

  #wake(): void {
    if (this.#unwatched) this.#hangUp();
    else if (!this.#run) void this.#connect();
    else this.#askNow?.();
  }

  async #connect(): Promise<void> {
    this.#hangUp();
    const run = (this.#run = { client: newId(), ending: new AbortController() });
    const { signal } = run.ending;
    let after: string | number | undefined;
    while (!signal.aborted) {
      const first = after === undefined;
      const wait = !first && !document.hidden && this.listener.mayWait() ? WAIT_SECONDS : 0;
      const query = { client: run.client, wait, ...(first ? {} : { after }) };
      const reply = await fetchJson(this.#pathWith(query), { signal }, wait * 1000);
      if (signal.aborted) return;
      if (reply?.status === 200 && reply.body) after = this.listener.received(reply.body as Answer);
      else if (first || reply?.status !== 204) return this.fail();
      if (signal.aborted) return;
      if (first) this.listener.opened();
      else this.#failures = 0;
      if (this.#unwatched) return this.#hangUp();
      if (!wait && !first) await this.#pause();
    }
  }

  #pause(): Promise<void> {
    return new Promise((resolve) => {
      this.#askNow = resolve;
      clearTimeout(this.#next);
      this.#next = setTimeout(resolve, BETWEEN_SHORT_POLLS_MS);
    });
  }

  #hangUp(): void {
    clearTimeout(this.#next);
    if (!this.#run) return;
    const { client, ending } = this.#run;
    this.#run = undefined;
    ending.abort();
    // A proxy may not pass on that the poll was dropped.
    fetch(urlOf(this.#pathWith({ client })), { method: 'DELETE', keepalive: true }).catch(() => {});
  }

  #pathWith(query: object): string {
    return `${this.path}?${new URLSearchParams([...this.query, ...Object.entries(query)])}`;
  }
}

/** Undefined if no answer came in time. The body is null unless it is JSON. */
export async function fetchJson(
  path: string,
  init: RequestInit & { signal: AbortSignal },
  extraMs = 0,
): Promise<{ status: number; body: unknown } | undefined> {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, ANSWER_WITHIN_MS + extraMs);
  init.signal.addEventListener('abort', abort);
  try {
    const response = await fetch(urlOf(path), {
      ...init,
      cache: 'no-store',
      signal: request.signal,
    });
    return { status: response.status, body: await response.json().catch(() => null) };
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    init.signal.removeEventListener('abort', abort);
  }
}
