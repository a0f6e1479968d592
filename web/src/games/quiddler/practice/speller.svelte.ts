import { SvelteMap } from 'svelte/reactivity';
import type { Move, Schemas } from '../../../app/types';
import { cardsOf, type Tile } from '../cards/spelling';
import { explained } from '../dictionary/rulings';
import { Arrangement } from '../hand/arrangement.svelte';
import type { Speller } from '../hand/speller';
import { FEWEST_CARDS_IN_A_WORD } from '../rules/limits';
import { checkWord } from '../tools/checkWord';
import type { Entry, Verdict } from '../types';

/** A hand away from any table, so the word check judges its words. */
export class LoneSpeller implements Speller {
  readonly hand = new Arrangement();
  /** By word. Undefined while the answer is on its way. */
  readonly #entries = new SvelteMap<string, Entry | undefined>();

  constructor(private readonly missed: Schemas['MissedHand']) {
    this.hand.reset([], missed.hand);
  }

  verdict(word: Tile[]): Verdict | undefined {
    return word.length < FEWEST_CARDS_IN_A_WORD ? 'one_card' : this.ruling(word)?.verdict;
  }

  ruling(word: Tile[]): Entry | undefined {
    const entry = this.#entries.get(cardsOf(word).join(''));
    return entry && { ...entry, explanation: explained(entry) };
  }

  /** Set once exactly one card is in no word. The server judges the words. */
  get wayOut(): Move | undefined {
    const words = this.#longEnough;
    const left = this.hand.tiles.filter((tile) => !words.flat().includes(tile));
    if (left.length !== 1) return undefined;
    return { type: 'discard', card: left[0]!.card, words: words.map(cardsOf) };
  }

  checkNewWords(): void {
    const { dictionary, family } = this.missed;
    for (const text of this.#longEnough.map((word) => cardsOf(word).join(''))) {
      if (this.#entries.has(text)) continue;
      this.#entries.set(text, undefined);
      checkWord(text, { dictionary, family, allowed_words: [] }).then(
        (entry) => this.#entries.set(text, entry),
        () => this.#entries.delete(text),
      );
    }
  }

  get #longEnough(): Tile[][] {
    return this.hand.words.filter((word) => word.length >= FEWEST_CARDS_IN_A_WORD);
  }
}
