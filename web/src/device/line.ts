import type { Listener } from '../app/live/socket';
import type { Entrances, TwoWays } from '../app/live/transport';
import type { Engine } from './engine';

const RETRY_MS = 1000;

/** The frames of a socket, to and from this device's own host. Nothing is ever lost on the way. */
export class DeviceLine<Frame, Sent> implements TwoWays {
  carrier?: 'socket';
  #line?: ReturnType<Engine['open']>;
  #retry?: number;
  readonly #closing = new AbortController();

  constructor(
    private readonly engine: Engine,
    private readonly entrances: Entrances<Frame, Sent>,
    private readonly listener: Listener<Frame>,
  ) {
    addEventListener('visibilitychange', () => this.#wake(), { signal: this.#closing.signal });
    this.#connect();
  }

  send(message: object): boolean {
    if (this.carrier) this.#line?.say(JSON.stringify(message));
    return Boolean(this.carrier);
  }

  sendOnBoth = this.send;

  close(): void {
    this.#closing.abort();
    this.#hangUp();
  }

  get #unwatched(): boolean {
    return document.hidden && this.listener.needsWatching();
  }

  #wake(): void {
    if (this.#unwatched) this.#hangUp();
    else if (!this.#line) this.#connect();
    // The page's own clock may have stood still while the device slept.
    else this.send({ type: 'ping' });
  }

  #connect(): void {
    this.#hangUp();
    const decode = this.entrances.decoder();
    this.#line = this.engine.open(this.entrances.socketPath, {
      frame: (text) => {
        if (!this.carrier) {
          this.carrier = 'socket';
          if (this.entrances.greeting) this.send(this.entrances.greeting());
          this.listener.opened();
        }
        this.listener.received(decode(JSON.parse(text)));
        if (this.#unwatched) this.#hangUp();
      },
      closed: () => {
        this.#hangUp();
        this.#retry = setTimeout(() => this.#connect(), RETRY_MS);
        this.listener.dropped();
      },
    });
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    this.#line?.close();
    this.#line = this.carrier = undefined;
  }
}
