import { fetchJson, LongPoll } from '../../app/live/longPoll';
import { tablePolls } from '../../app/live/tablePolls';
import type { Frame, Schemas } from '../../app/types';
import type { Listener } from '../../app/live/socket';

type Table = Schemas['Table'];

/** A table over plain HTTP. It takes the socket's messages, and gives the socket's frames. */
export class TablePoll {
  readonly #poll: LongPoll<Table>;
  /** Messages go one at a time, so that they arrive in order. */
  #lastSent = Promise.resolve();

  constructor(
    private readonly path: string,
    watch: boolean,
    private readonly listener: Listener<Frame>,
  ) {
    tablePolls.running++;
    this.#poll = new LongPoll<Table>(`${path}/poll`, [['watch', String(watch)]], {
      ...listener,
      mayWait: () => true,
      received(table) {
        listener.received({ type: 'table', table });
        return table.seq;
      },
    });
  }

  /** A move, or a touch. False if there is no connection. */
  send(message: { id?: string }): boolean {
    const { signal } = this.#poll;
    if (signal) this.#lastSent = this.#lastSent.then(() => this.#post(message, signal));
    return Boolean(signal);
  }

  close(): void {
    tablePolls.running--;
    this.#poll.close();
  }

  async #post(message: { id?: string }, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    const { id } = message;
    const reply = await fetchJson(`${this.path}/${id ? 'moves' : 'back'}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: id && JSON.stringify(message),
      signal,
    });
    if (signal.aborted) return;
    // With no word from Tercet itself, the move may or may not have been made.
    if (!reply?.body) return this.#poll.fail();
    if (reply.status === 200) {
      const table = reply.body as Table;
      this.listener.received({ type: 'table', table });
      if (id) this.listener.received({ type: 'ack', id, seq: table.seq });
    } else if (id) {
      this.listener.received({ ...reply.body, type: 'refused', id, status: reply.status } as Frame);
    }
  }
}
