import { on } from 'svelte/events';
import { answer } from '../../../app/askFirst.svelte';
import { onChange } from '../../../app/changes.svelte';
import { toasts } from '../../../app/toasts.svelte';
import type { Move } from '../../../app/types';
import { points } from '../cards/cards';
import { cardsOf, type Tile } from '../cards/spelling';
import { explained } from '../dictionary/rulings';
import { mover, settledSince } from '../doubleTaps.svelte';
import { MissedRound } from '../play/missedRound.svelte';
import { FEWEST_CARDS_IN_A_WORD } from '../rules/limits';
import type { Live, Verdict, View } from '../types';
import { Arrangement } from './arrangement.svelte';
import { SavedDraft } from './draft.svelte';
import type { Ruling, Speller } from './speller';

/** This player's turn: their arrangement, and the moves that it would make. */
export class Player implements Speller {
  readonly hand = new Arrangement();
  readonly missedRound: MissedRound;
  readonly send: (move: Move) => Promise<unknown>;
  readonly #draft: SavedDraft;
  readonly #doneReading: () => boolean;
  readonly #dealt: () => boolean;
  /** On a shared screen, the turn whose player has asked to see their cards. */
  #shownFor = $state('');

  constructor(private readonly live: Live) {
    // A refusal can name cards, so one that comes late is not shown to the next person.
    this.send = mover(live, () => (this.handHidden ? '' : this.#shownFor));
    this.missedRound = new MissedRound(live);
    this.#doneReading = settledSince(() => this.missedRound.unread);
    this.#dealt = settledSince(() => this.view.round);
    this.#draft = new SavedDraft(live, this.hand, () => this.inRound);
    onChange(
      () => live.table,
      ({ view, you, paused }, before) => {
        // The device may change hands during a pause, or only to answer a question.
        if (paused || you !== before.you) this.#shownFor = '';
        if (view.round !== before.view.round || you !== before.you) this.#draft.startAfresh();
        else this.#draft.follow();
        if (this.hand.active === 'discard' && !this.mustDiscard) this.hand.newWord();
      },
    );
    $effect(() => on(document, 'visibilitychange', () => (this.#shownFor = '')));
    this.whenHidden(() => {
      toasts.shown = undefined;
      answer(false);
    });
  }

  /** For anything that could tell the next person at a shared screen about this hand. */
  whenHidden(putAway: () => void): void {
    onChange(
      () => this.handHidden,
      (hidden) => hidden && putAway(),
    );
  }

  get view(): View {
    return this.live.table.view;
  }

  get handHidden(): boolean {
    return this.live.shared && this.#shownFor !== this.turn;
  }

  /** Whether there are cards to arrange. */
  get inRound(): boolean {
    const { you, status, paused } = this.live.table;
    const holding = you !== null && status === 'playing' && !this.view.laid[you];
    return holding && !paused && !this.handHidden && !this.missedRound.unread;
  }

  get myTurn(): boolean {
    return this.inRound && this.view.turn === this.live.table.you;
  }

  /** The ways to draw appear where the button that ended the last round was. */
  get justDealt(): boolean {
    return !this.#dealt();
  }

  get mustDraw(): boolean {
    return this.myTurn && this.view.phase === 'draw' && this.#doneReading();
  }

  get mustDiscard(): boolean {
    return this.myTurn && this.view.phase === 'discard';
  }

  get justDrawn(): string | null {
    return this.mustDiscard ? this.view.drawn : null;
  }

  get lastTurn(): boolean {
    return this.view.out !== null;
  }

  /** Until the server has judged the words as they lie, nothing is laid and no score promised. */
  get judged(): boolean {
    return this.#draft.judged;
  }

  /** The server's verdict on a word: null with challenges on, undefined until it arrives. */
  verdict(word: Tile[]): Verdict | null | undefined {
    if (word.length < FEWEST_CARDS_IN_A_WORD) return 'one_card';
    return this.ruling(word)?.verdict;
  }

  ruling(word: Tile[]): (Ruling & { verdict: Verdict | null }) | undefined {
    const ruled = this.view.draft.find((each) => each.cards.join() === cardsOf(word).join());
    if (!ruled) return undefined;
    const explanation = explained(ruled);
    if (!this.view.denied_words.includes(ruled.cards.join(''))) return { ...ruled, explanation };
    const denied = 'The table was asked, and did not allow it in this round.';
    return { ...ruled, reason: 'denied', explanation: [explanation, denied].join(' ') };
  }

  get layable(): Tile[][] {
    return this.hand.words.filter((word) => [null, 'word'].includes(this.verdict(word)!));
  }

  get unlaidWords(): Tile[][] {
    const { layable } = this;
    return this.hand.words.filter((word) => word.length > 1 && !layable.includes(word));
  }

  get lost(): Tile[] {
    return this.leftovers.filter((tile) => tile !== this.discard);
  }

  get leftovers(): Tile[] {
    const laid = this.layable.flat();
    return this.hand.tiles.filter((tile) => !laid.includes(tile));
  }

  /** The card set aside; else the only leftover or, on a last turn, the dearest. */
  get discard(): Tile | undefined {
    if (this.hand.discard || this.hand.active === 'discard') return this.hand.discard;
    if (!this.judged) return undefined;
    const dearestFirst = [...this.leftovers].sort(
      (a, b) => points([b.card]) - points([a.card]) || a.card.localeCompare(b.card),
    );
    return this.lastTurn || dearestFirst.length === 1 ? dearestFirst[0] : undefined;
  }

  get canGoOut(): boolean {
    const allButOne = this.leftovers.length === 1 && Boolean(this.discard) && this.judged;
    return this.mustDiscard && this.view.may_go_out && !this.lastTurn && allButOne;
  }

  showHand(): void {
    this.#shownFor = this.turn;
  }

  /** Goes round the cards that are in no word. */
  chooseNextDiscard(): void {
    const next = this.hand.loose[0] ?? this.hand.discard ?? this.leftovers[0] ?? this.hand.tiles[0];
    this.hand.move(next!, 'discard');
  }

  endTurn({ layDown }: { layDown: boolean }): void {
    const words = layDown ? this.layable.map(cardsOf) : null;
    if (this.discard) void this.send({ type: 'discard', card: this.discard.card, words });
  }

  /** Differs for each turn of the game. */
  get turn(): string {
    const { round, turn, history } = this.view;
    return `${round} ${turn} ${history.filter((each) => each.discarded).length} ${this.live.table.you}`;
  }
}
