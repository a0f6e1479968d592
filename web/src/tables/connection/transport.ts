import { sockets } from '../../app/live/blocked';
import { BLOCKED_RETRY_MS, Fallback, type Carrier } from '../../app/live/fallback';
import { Socket, type Listener } from './socket';
import { TablePoll } from './tablePoll';

/** A table's socket, or its long poll while the socket does not work. */
export class Transport {
  readonly #fallback: Fallback;
  readonly #socket: Socket;
  #poll?: TablePoll;

  constructor(path: string, watch: boolean, listener: Listener) {
    const fallback = (this.#fallback = new Fallback(sockets, {
      connected: listener.opened,
      dropped: listener.dropped,
      startPolling: () => {
        this.#poll = new TablePoll(`/api${path}`, watch, {
          ...listener,
          opened: () => fallback.pollAnswered(),
          dropped: () => fallback.pollFailed(),
        });
      },
      stopPolling: () => this.#stopPolling(),
    }));
    let answered = false;
    const query = `patches=true&heartbeat=true${watch ? '&watch=true' : ''}`;
    this.#socket = new Socket(`/api${path}/live?${query}`, {
      ...listener,
      opened: () => (answered = false),
      received: (frame) => {
        if (!answered) {
          answered = true;
          fallback.socketAnswered();
          // A filter may pass frames one way only.
          if (fallback.wary) this.#socket.send({ type: 'ping' });
        }
        listener.received(frame);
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

  /** False if there is nothing to send on. */
  send(message: object): boolean {
    if (!this.carrier) return false;
    return (this.carrier === 'poll' ? this.#poll : this.#socket)?.send(message) ?? false;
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
