import { typeWord, type Typed } from '../cards/fitting';
import { cardsOf, otherSpelling, type Tile } from '../cards/spelling';

/** Where a card can lie: in the word of this number, in the hand, or set aside to discard. */
export type Tray = number | 'hand' | 'discard';

/** An arrangement in plain cards. The discard is one of the loose ones. */
export type Layout = { words: string[][]; loose: string[]; discard: string | null };

/** A hand as its player lays it out. It knows no rules, and nothing here is a move. */
export class Arrangement {
  words = $state.raw<Tile[][]>([]);
  loose = $state.raw<Tile[]>([]);
  discard = $state.raw<Tile>();
  /** Where a tapped card goes. One past the last word means a new word. */
  active = $state<number | 'discard'>(0);
  #nextId = 0;

  get tiles(): Tile[] {
    return [...this.words.flat(), ...this.spare];
  }

  /** The cards in no word. */
  get spare(): Tile[] {
    return this.discard ? [...this.loose, this.discard] : this.loose;
  }

  get activeWord(): Tile[] {
    return (this.active !== 'discard' && this.words[this.active]) || [];
  }

  get layout(): Layout {
    const discard = this.discard?.card ?? null;
    return { words: this.words.map(cardsOf), loose: cardsOf(this.spare), discard };
  }

  /** Lays the cards out like this, with the tiles that are there already. */
  lay(layout: Layout): void {
    if (JSON.stringify(layout) === JSON.stringify(this.layout)) return;
    const sameWords = JSON.stringify(layout.words) === JSON.stringify(this.layout.words);
    const unplaced = this.tiles;
    const tile = (card: string) => {
      const index = cardsOf(unplaced).indexOf(card);
      return index < 0 ? this.#tile(card) : unplaced.splice(index, 1)[0]!;
    };
    this.words = layout.words.map((word) => word.map(tile));
    const spare = layout.loose.map(tile);
    this.discard = spare.findLast((each) => each.card === layout.discard);
    this.loose = spare.filter((each) => each !== this.discard);
    if (!sameWords) this.newWord();
  }

  reset(words: string[][], loose: string[]): void {
    this.words = words.map((word) => word.map((card) => this.#tile(card)));
    this.loose = loose.map((card) => this.#tile(card));
    this.discard = undefined;
    this.active = words.length;
  }

  /** Follows a draw or a discard. Of equal cards, the one in a word is the one that stays. */
  hold(hand: string[]): void {
    const unplaced = [...hand];
    for (const tile of this.tiles) {
      const index = unplaced.indexOf(tile.card);
      if (index >= 0) unplaced.splice(index, 1);
      else this.#lift([tile]);
    }
    if (unplaced.length) this.loose = [...this.loose, ...unplaced.map((card) => this.#tile(card))];
    this.#tidy();
  }

  tap(tile: Tile): void {
    const toHand =
      tile === this.discard || !(this.active === 'discard' || this.loose.includes(tile));
    const word = this.words.findIndex((each) => each.includes(tile));
    if (toHand && word >= 0) this.active = word;
    this.move(tile, toHand ? 'hand' : this.active);
  }

  move(tile: Tile, tray: Tray, index = Infinity): void {
    // It may have left the hand while it was being dragged.
    if (!this.tiles.includes(tile)) return;
    const inserted = (tiles: Tile[] = []) => tiles.toSpliced(index, 0, tile);
    this.#lift([tile]);
    if (tray === 'hand') {
      this.loose = inserted(this.loose);
    } else if (tray === 'discard') {
      [this.loose, this.discard] = [this.spare, tile];
      this.active = this.words.length;
    } else {
      this.words = this.words.toSpliced(tray, 1, inserted(this.words[tray]));
      this.active = tray;
    }
    this.#tidy();
  }

  /** Makes the active word spell this. The other words keep their letters, if not their cards. */
  type(text: string): Typed {
    const index = this.active === 'discard' ? this.words.length : this.active;
    const { typed, words } = typeWord(text, index, this.layout.words, cardsOf(this.tiles));
    if (typed === 'impossible') return typed;
    const changed = [...words.keys()].filter(
      (at) => words[at]!.join() !== cardsOf(this.words[at] ?? []).join(),
    );
    const freed = changed.flatMap((at) => this.words[at] ?? []);
    const free = [...freed, ...this.spare];
    const take = (card: string) => free.splice(cardsOf(free).indexOf(card), 1)[0]!;
    this.words = words.map((word, at) =>
      changed.includes(at) ? word.map(take) : (this.words[at] ?? []),
    );
    this.loose = [...this.loose, ...freed].filter((tile) => free.includes(tile));
    if (this.discard && !free.includes(this.discard)) this.discard = undefined;
    this.active = index;
    this.#tidy();
    return typed;
  }

  respell(index: number): void {
    const way = otherSpelling(this.words[index]!, this.spare);
    if (way) this.#replace(index, way);
  }

  newWord(): void {
    this.active = this.words.length;
  }

  gather(): void {
    this.reset([], cardsOf(this.tiles));
  }

  #replace(index: number, way: Tile[]): void {
    this.loose = [...this.loose, ...(this.words[index] ?? [])];
    this.words = this.words.toSpliced(index, 1, []);
    this.#lift(way);
    this.words = this.words.with(index, way);
    this.active = index;
    this.#tidy();
  }

  #lift(tiles: Tile[]): void {
    const kept = (tile: Tile) => !tiles.includes(tile);
    this.words = this.words.map((word) => word.filter(kept));
    this.loose = this.loose.filter(kept);
    if (this.discard && !kept(this.discard)) this.discard = undefined;
  }

  #tidy(): void {
    const words = this.words.filter((word) => word.length);
    if (this.active !== 'discard') {
      this.active = this.activeWord.length ? words.indexOf(this.activeWord) : words.length;
    }
    this.words = words;
  }

  #tile(card: string): Tile {
    return { id: this.#nextId++, card };
  }
}
