import { play } from '../../../app/browser/sounds';
import { resumedStep, type Reply } from '../../../lessons/lessons';
import { points, written } from '../cards/cards';
import type { Typed } from '../cards/fitting';
import { cardsOf, type Tile } from '../cards/spelling';
import { Arrangement, type Tray } from '../hand/arrangement.svelte';
import { FACE_UP, HAND, SPARE, STEPS, WORDS } from './script';

/** The lesson's one turn. It lets through what the step asks for, and explains anything else. */
export class GuidedTurn {
  readonly hand = new Arrangement();
  step = $state(0);
  reply = $state.raw<Reply>();
  /** How many of the words are finished, and so which tray is being filled. */
  spelt = $state(0);

  constructor() {
    this.hand.reset([], HAND);
    // After a reload, the steps that were done are done again.
    for (let left = resumedStep(STEPS); left > 0; left--) {
      if (this.stage === 'draw') this.takeDiscard();
      else if (this.goal) this.type(this.goal.join(''));
      else this.goOut();
    }
  }

  get stage() {
    return STEPS[this.step]!.name;
  }

  /** The cards of the word to spell now, if this step has one. */
  get goal(): string[] | undefined {
    return this.stage === 'draw' ? undefined : WORDS[this.spelt];
  }

  get begun(): string[] {
    return cardsOf(this.hand.words[this.spelt] ?? []);
  }

  drawFromDeck(): void {
    if (this.stage !== 'draw') return this.#correct('You draw only one card a turn.');
    this.#correct('The deck is a gamble, and the A that you need lies face up. Take that one.');
  }

  takeDiscard(): void {
    this.hand.hold([...HAND, FACE_UP]);
    this.#advance('The A is yours.');
  }

  tap(tile: Tile): void {
    const place = this.hand.words[this.spelt]?.indexOf(tile) ?? -1;
    if (this.stage === 'draw') {
      this.#correct('That card is already yours. First draw one from the piles above.');
    } else if (place >= 0) {
      this.type(this.begun.slice(0, place).join(''));
    } else if (!this.hand.spare.includes(tile)) {
      this.#correct('That card is already in a good word, so leave it there.');
    } else if (!this.goal) {
      this.#correct(`The ${written([SPARE])} fits no word, so it is your discard. Press “Go out”.`);
    } else {
      this.type([...this.begun, tile.card].join(''));
    }
  }

  drop(tile: Tile, tray: Tray, index: number): void {
    const loose = this.hand.loose.includes(tile);
    if (loose && tray === 'hand') this.hand.move(tile, tray, index);
    else if (loose && tray === 'discard' && this.goal) this.#correct('Spell first, discard last.');
    else this.tap(tile);
  }

  type(text: string): Typed | void {
    if (!this.goal) return;
    const word = written(this.goal);
    if (!word.startsWith(text.toUpperCase())) return this.#correct(this.#whatComesNext(this.goal));
    const typed = this.hand.type(text);
    if (text.length === word.length) return this.#finishWord(this.goal);
    this.reply = undefined;
    play('tap');
    return typed;
  }

  discardOnly(): void {
    this.#correct('That is how most turns end, but it scores nothing yet. You can go out now!');
  }

  goOut(): void {
    this.step += 1;
    this.reply = { text: 'A game has eight rounds, from three cards up to ten.' };
    play('finish');
  }

  #whatComesNext(goal: string[]): string {
    const [card, begun, word] = [[goal[this.begun.length]!], this.begun, goal].map(written);
    return this.begun.length
      ? `Not that one. After ${begun}, ${word} needs the ${card} card.`
      : `Not that one. ${word} starts with the ${card} card.`;
  }

  #finishWord(word: string[]): void {
    this.spelt += 1;
    this.hand.newWord();
    if (!this.goal) this.hand.move(this.hand.loose[0]!, 'discard');
    const sum = word.map((card) => points([card])).join(' + ');
    this.#advance(`${written(word)} is worth ${sum} = ${points(word)} points.`);
  }

  #advance(text: string): void {
    this.step += 1;
    this.reply = { text, tone: 'good' };
    play('take');
  }

  #correct(text: string): void {
    this.reply = { text, tone: 'bad' };
    play('mistake');
  }
}
