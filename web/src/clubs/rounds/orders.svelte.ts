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
