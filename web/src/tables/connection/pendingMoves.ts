import { newId } from '../../app/once';
import { Refusal } from '../../app/refusals/refusal';
import { awaited } from '../../app/settling';
import type { Move } from '../../app/types';

export const NOT_SENT = new Refusal(0, 'That did not get through in time, so it will not be sent.');

export type MoveMessage = { move: Move; seat: number | null; seq: number; expires_at?: number };
type Answer = Refusal | null;

interface Pending {
  message: MoveMessage & { id: string };
  answer: Promise<Answer>;
  settle: (answer: Answer | Promise<Answer>) => void;
  /** Sent, and neither answered nor lost with its socket. */
  inFlight: boolean;
  expired: boolean;
}

/** The moves that the server has not answered. Sending one again is safe: its id is made once. */
export class PendingMoves {
  readonly #byId = new Map<string, Pending>();

  /** `send` says whether there was a socket to send on. */
  constructor(private readonly send: (message: object) => boolean) {}

  get isEmpty(): boolean {
    return this.#byId.size === 0;
  }

  /** A repeat of the latest pending move is a double tap, and gets that move's answer. */
  add(message: MoveMessage, expiresInMs: number | null): Promise<Answer> {
    const latest = [...this.#byId.values()].at(-1);
    if (latest && !latest.expired && sameMove(latest.message, message)) return latest.answer;

    const id = newId();
    let settle!: Pending['settle'];
    const answer = awaited(new Promise<Answer>((resolve) => (settle = resolve)));
    const pending = {
      message: { id, ...message },
      answer,
      settle,
      inFlight: false,
      expired: false,
    };
    this.#byId.set(id, pending);
    if (expiresInMs !== null) setTimeout(() => this.#expire(pending), expiresInMs);
    this.resend(id);
    return answer;
  }

  resend(id: string): void {
    const pending = this.#byId.get(id);
    if (pending && !pending.inFlight) pending.inFlight = this.send(pending.message);
  }

  resendAll(): void {
    for (const id of this.#byId.keys()) this.resend(id);
  }

  /** The move must be sent again to count, unless it is too old for that. */
  bounced(id: string): void {
    const pending = this.#byId.get(id);
    if (pending?.expired) this.answered(id, NOT_SENT);
    else if (pending) pending.inFlight = false;
  }

  allBounced(): void {
    for (const id of this.#byId.keys()) this.bounced(id);
  }

  answered(id: string, answer: Answer | Promise<Answer>): void {
    this.#byId.get(id)?.settle(answer);
    this.#byId.delete(id);
  }

  /** A move in flight may yet be made, so it waits for its answer. */
  #expire(pending: Pending): void {
    pending.expired = true;
    if (!pending.inFlight) this.answered(pending.message.id, NOT_SENT);
  }
}

function sameMove(one: MoveMessage, other: MoveMessage): boolean {
  return one.seat === other.seat && JSON.stringify(one.move) === JSON.stringify(other.move);
}
