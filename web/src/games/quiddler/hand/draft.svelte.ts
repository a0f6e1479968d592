import { untrack } from 'svelte';
import { toast } from '../../../app/toasts.svelte';
import type { Live } from '../types';
import type { Arrangement } from './arrangement.svelte';

/**
 * Keeps an arrangement and the server's draft alike. Only the player's own changes are saved,
 * each on the version that it was made from. At all other times the page follows the server.
 */
export class SavedDraft {
  /** The layout that needs no saving. */
  #agreed = $state('');
  #version = $state(0);
  #saving = $state(false);
  /** Counts rounds and changes of seat, after which an answer to a save means nothing. */
  #hands = 0;

  constructor(
    private readonly live: Live,
    private readonly hand: Arrangement,
    mayArrange: () => boolean,
  ) {
    this.startAfresh();
    $effect(() => {
      if (mayArrange() && this.#changed && !this.#saving) void untrack(() => this.#save());
    });
  }

  /** Whether the view's verdicts and its plan for a time-out are for the cards as they lie. */
  get judged(): boolean {
    return !this.#changed && !this.#saving && this.live.table.view.draft_version >= this.#version;
  }

  startAfresh(): void {
    this.#hands += 1;
    this.#saving = false;
    this.hand.reset([], []);
    this.#adopt();
  }

  /** After any news of the table. */
  follow(): void {
    if (this.judged) return this.#adopt();
    const unchanged = !this.#changed;
    this.hand.hold(this.live.table.view.hand);
    if (this.hand.discard && !this.#discarding) this.hand.move(this.hand.discard, 'hand');
    if (unchanged) this.#agreed = this.#layout;
  }

  get #layout(): string {
    return JSON.stringify(this.hand.layout);
  }

  get #changed(): boolean {
    return this.#layout !== this.#agreed;
  }

  get #discarding(): boolean {
    const { view, you } = this.live.table;
    return view.phase === 'discard' && view.turn === you;
  }

  #adopt(): void {
    const { draft, loose, draft_discard, draft_version } = this.live.table.view;
    const discard = this.#discarding ? draft_discard : null;
    this.hand.lay({ words: draft.map((word) => word.cards), loose, discard });
    [this.#agreed, this.#version] = [this.#layout, draft_version];
  }

  async #save(): Promise<void> {
    const [sent, version, hands] = [this.#layout, this.#version, this.#hands];
    this.#saving = true;
    const refusal = await this.live.move({ type: 'arrange', ...this.hand.layout, version });
    if (hands !== this.#hands) return;
    this.#saving = false;
    if (!refusal) {
      [this.#agreed, this.#version] = [sent, version + 1];
      this.follow();
    } else if (this.live.table.view.draft_version !== version) {
      this.#adopt();
      if (this.#layout !== sent) toast('Your cards have been rearranged in another tab.');
    } else if (this.#layout === sent) {
      this.#adopt();
    }
  }
}
