import { attempt, request } from '../../app/api';
import { afterDoubleTap } from '../../app/settling';
import { changeClub, type ClubProps } from '../membership';

type Order = [method: string, path: string, body?: object];

/** Sends a club what its page is asked to do. */
export class Orders {
  busy = $state(false);

  constructor(private readonly props: () => ClubProps) {}

  send(...order: Order): Promise<boolean> {
    return changeClub(this.props(), ...order);
  }

  /** For an order whose answer matters. It gives nothing if it is refused. */
  async answer<Answer>(...[method, path, body]: Order): Promise<Answer | undefined> {
    const { club, refresh } = this.props();
    const answer = await attempt(() =>
      request<Answer>(method, `/classes/${club.code}${path}`, body),
    );
    await refresh();
    return answer;
  }

  /** One after another, as far as the first that is refused. */
  async sendEach(orders: Order[]): Promise<boolean> {
    for (const order of orders) if (!(await this.send(...order))) return false;
    return true;
  }

  /** For buttons that take each other's place, where a double tap's second would hit the next. */
  async alone(action: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await Promise.all([action(), new Promise<void>(afterDoubleTap)]);
    } finally {
      this.busy = false;
    }
  }
}
