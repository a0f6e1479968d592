import { play } from '../app/sounds';
import type { Connection } from '../table/connection.svelte';

const CLAIM_SIZE = 3;

/** The cards that this player has picked. The third makes a claim. */
export class Selection {
  #picked = $state<string[]>([]);
  /** Claimed and not yet judged. These stay lit, while the next set can already be picked. */
  #claimed = $state<string[]>([]);

  constructor(
    private readonly live: Connection,
    private readonly refused: (reason: string) => void,
  ) {}

  get lit(): string[] {
    return [...this.#picked, ...this.#claimed];
  }

  toggle(card: string): void {
    const others = this.#picked.filter((each) => each !== card);
    this.#picked = this.#picked.includes(card) ? others : [...others, card];
    play('tap');
    if (this.#picked.length === CLAIM_SIZE) void this.#claim();
  }

  keepOnly(cards: (string | null)[]): void {
    this.#picked = this.#picked.filter((card) => cards.includes(card));
  }

  clear(): void {
    this.#picked = [];
  }

  async #claim(): Promise<void> {
    const cards = this.#picked;
    this.#claimed = [...this.#claimed, ...cards];
    this.clear();
    const refusal = await this.live.move({ type: 'claim', cards });
    this.#claimed = this.#claimed.filter((card) => !cards.includes(card));
    if (refusal) this.refused(refusal);
  }
}
