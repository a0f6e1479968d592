import { remembered } from '../../../app/browser/remembered.svelte';
import type { Live } from '../types';

/** Over days the next round is dealt at once, so a player first reads how the last one ended. */
export class MissedRound {
  readonly #seen: { rounds: number } | null;

  constructor(private readonly live: Live) {
    const { options, code } = live.table;
    this.#seen = options.pace === 'days' ? remembered(`seen.${code}`, { rounds: 0 }) : null;
  }

  /** Nobody can miss more than one round's end, because the next round waits for their turn. */
  get unread(): boolean {
    const { you, view } = this.live.table;
    return this.#seen !== null && you !== null && this.#seen.rounds < view.sheet.length;
  }

  markRead(): void {
    this.#seen!.rounds = this.live.table.view.sheet.length;
  }
}
