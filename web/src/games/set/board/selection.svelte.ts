import { play } from '../../../app/browser/sounds';

/** The cards that this player has picked. Enough of them make a claim. */
export class Selection {
  #picked = $state<string[]>([]);
  /** Claimed and not yet judged. These stay lit, while the next set can already be picked. */
  #claimed = $state<string[]>([]);

  constructor(
    private readonly size: number,
    private readonly claim: (cards: string[]) => Promise<unknown>,
  ) {}

  get lit(): string[] {
    return [...this.#picked, ...this.#claimed];
  }

  toggle(card: string): void {
    const others = this.#picked.filter((each) => each !== card);
    this.#picked = this.#picked.includes(card) ? others : [...others, card];
    play('tap');
    if (this.#picked.length === this.size) void this.#claim();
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
    await this.claim(cards);
    this.#claimed = this.#claimed.filter((card) => !cards.includes(card));
  }
}
