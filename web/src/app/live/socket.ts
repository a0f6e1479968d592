import { socketUrlOf } from '../base';

// The server's heartbeat comes after six seconds of silence, so this is one that was missed.
const PING_AFTER_SILENCE_MS = 7000;
const ANSWER_WITHIN_MS = 4000;
const RETRY_MS = { first: 250, longest: 4000 };

export interface Listener<Frame> {
  opened(): void;
  received(frame: Frame): void;
  dropped(): void;
  /** Whether to hang up while the page is hidden. */
  needsWatching(): boolean;
  /** It has hung up for that reason. */
  hungUp?(): void;
  /** The wait before the next try, in place of the usual growing one. */
  retryMs?(): number | undefined;
}

/**
 * A WebSocket that reconnects. A phone's socket can die without closing,
 * so a silent one is pinged, and replaced if it does not answer.
 */
export class Socket<Frame> {
  #socket?: WebSocket;
  #failures = 0;
  #retry?: number;
  #nextPing?: number;
  #answerDue?: number;
  readonly #closing = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener<Frame>,
  ) {
    for (const event of ['visibilitychange', 'online', 'pageshow']) {
      addEventListener(event, () => this.#wake(), { signal: this.#closing.signal });
    }
    this.#connect();
  }

  /** False if there is no open socket to send on. */
  send(message: object): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectAnswer();
    return true;
  }

  close(): void {
    this.#closing.abort();

    this.#abandon();
  }

  get #unwatched(): boolean {
    return this.listener.needsWatching() && document.hidden;
  }

  #wake(): void {
    if (this.#unwatched) this.#hangUp();
    else if (this.#socket) this.#ping();
    else this.#connect();
  }

  #connect(): void {
    this.#abandon();
    const socket = (this.#socket = new WebSocket(socketUrlOf(this.path)));
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.#reconnect();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#stopExpecting();
      clearTimeout(this.#nextPing);
      this.#nextPing = setTimeout(() => this.#ping(), PING_AFTER_SILENCE_MS);
      this.listener.received(JSON.parse(data));
      if (this.#unwatched) this.#hangUp();
    };
    this.#expectAnswer();
  }

  #reconnect(): void {
    this.#abandon();
    const usual = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.longest);
    const wait = this.listener.retryMs?.() ?? usual;
    // Spread out, so that a restarted server does not meet everyone at once.
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.listener.dropped();
  }

  #hangUp(): void {
    this.#abandon();
    this.listener.hungUp?.();
  }

  #abandon(): void {
    clearTimeout(this.#retry);
    clearTimeout(this.#nextPing);
    this.#stopExpecting();
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #ping(): void {
    this.send({ type: 'ping' });
  }

  #expectAnswer(): void {
    this.#answerDue ??= setTimeout(() => this.#reconnect(), ANSWER_WITHIN_MS);
  }

  #stopExpecting(): void {
    clearTimeout(this.#answerDue);
    this.#answerDue = undefined;
  }
}
