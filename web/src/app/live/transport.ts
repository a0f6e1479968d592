import { host } from '../host';
import { sockets } from './blocked';
import { BLOCKED_RETRY_MS, Fallback, type Carrier } from './fallback';
import { Socket, type Listener } from './socket';

/** How the page exchanges frames with whatever hosts it. */
export interface Transport {
  readonly carrier?: Carrier;
  /** False if there is nothing to send on. */
  send(message: object): boolean;
  close(): void;
}

export interface TwoWays extends Transport {
  sendOnBoth(message: object): void;
}

/** The two ways in to the same frames. */
export interface Entrances<Frame, Sent = Frame> {
  socketPath: string;
  /** Called for each new socket. What it returns makes that socket's frames whole. */
  decoder(): (sent: Sent) => Frame;
  /** What to say first on each new socket. */
  greeting?(): object;
  poll(listener: Listener<Frame>): Omit<Transport, 'carrier'>;
}

export function connectTo<Frame, Sent>(
  entrances: Entrances<Frame, Sent>,
  listener: Listener<Frame>,
): TwoWays {
  return host.device?.connect(entrances, listener) ?? new SocketOrPoll(entrances, listener);
}

/** A socket, or a long poll while the socket does not work. */
class SocketOrPoll<Frame, Sent> implements TwoWays {
  readonly #fallback: Fallback;
  readonly #socket: Socket<Sent>;
  #poll?: Omit<Transport, 'carrier'>;

  constructor(entrances: Entrances<Frame, Sent>, listener: Listener<Frame>) {
    const fallback = (this.#fallback = new Fallback(sockets, {
      connected: listener.opened,
      dropped: listener.dropped,
      startPolling: () => {
        this.#poll = entrances.poll({
          ...listener,
          opened: () => fallback.pollAnswered(),
          dropped: () => fallback.pollFailed(),
        });
      },
      stopPolling: () => this.#stopPolling(),
    }));
    let answered = false;
    let decode = entrances.decoder();
    this.#socket = new Socket<Sent>(entrances.socketPath, {
      ...listener,
      opened: () => ([answered, decode] = [false, entrances.decoder()]),
      received: (sent) => {
        if (!answered) {
          answered = true;
          if (entrances.greeting) this.#socket.send(entrances.greeting());
          fallback.socketAnswered();
          // A filter may pass frames one way only.
          if (fallback.wary) this.#socket.send({ type: 'ping' });
        }
        listener.received(decode(sent));
      },
      dropped: () => fallback.socketFailed(),
      hungUp: () => fallback.socketClosed(),
      retryMs: () => (sockets.blocked ? BLOCKED_RETRY_MS : undefined),
    });
    fallback.start();
  }

  get carrier(): Carrier | undefined {
    return this.#fallback.carrier;
  }

  send(message: object): boolean {
    if (!this.carrier) return false;
    return (this.carrier === 'poll' ? this.#poll : this.#socket)?.send(message) ?? false;
  }

  /** For what a socket on trial must know as well as the poll that stands in for it. */
  sendOnBoth(message: object): void {
    this.#socket.send(message);
    this.#poll?.send(message);
  }

  close(): void {
    this.#socket.close();
    this.#fallback.socketClosed();
    this.#stopPolling();
  }

  #stopPolling(): void {
    this.#poll?.close();
    this.#poll = undefined;
  }
}
