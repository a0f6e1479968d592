import { onChange } from '../app/changes.svelte';
import type { Move } from '../app/types';
import { Selection } from './selection.svelte';
import type { Live } from './types';

/** This player's hands: what they have picked, and the moves that they are waiting on. */
export class Player {
  readonly selection: Selection;
  calling = $state(false);

  constructor(
    private readonly live: Live,
    private readonly tell: (reason: string) => void,
  ) {
    this.selection = new Selection(live, tell);
    onChange(
      () => live.table,
      ({ view, paused, you }, before) => {
        const lostTheBoard = before.view.caller === you && view.caller !== you;
        const stopped = paused || view.phase !== 'play' || lostTheBoard;
        this.selection.keepOnly(stopped ? [] : view.board);
      },
    );
  }

  get seat(): number {
    return this.live.table.you ?? -1;
  }

  get locked(): boolean {
    return this.live.table.view.locked[this.seat] ?? false;
  }

  get voted(): boolean {
    return this.live.table.view.votes[this.seat] ?? false;
  }

  get inPlay(): boolean {
    return this.seat >= 0 && this.live.table.view.phase === 'play' && !this.live.table.paused;
  }

  get canCall(): boolean {
    const { view, options } = this.live.table;
    return this.inPlay && options.call && !this.locked && view.caller === null && !this.calling;
  }

  pick(card: string): void {
    const { view, options } = this.live.table;
    if (!this.inPlay || this.locked) return;
    if (options.call && view.caller !== this.seat && !this.calling) {
      if (view.caller === null) this.tell('Call “SET” first, then pick your cards.');
      return;
    }
    this.selection.toggle(card);
  }

  async call(): Promise<void> {
    if (!this.canCall) return;
    this.calling = true;
    if (!(await this.#send({ type: 'call' }))) this.selection.clear();
    this.calling = false;
  }

  vote(): void {
    if (this.inPlay) void this.#send({ type: 'no_set', agree: !this.voted });
  }

  async #send(move: Move): Promise<boolean> {
    const refusal = await this.live.move(move);
    if (refusal) this.tell(refusal);
    return !refusal;
  }
}
