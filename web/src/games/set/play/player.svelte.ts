import { askFirst } from '../../../app/askFirst.svelte';
import { onChange } from '../../../app/changes.svelte';
import { play } from '../../../app/browser/sounds';
import { sentences } from '../../../app/format';
import { Guard } from '../../../app/settling';
import type { Move } from '../../../app/types';
import { Selection } from '../board/selection.svelte';
import { DoubleTap, REACTION_MS } from '../board/taps';
import { hasExtraCards, MODES } from '../rules/modes';
import type { Live, View } from '../types';
import { questionBeforeNoSet } from './noSet';

/** The player or players at this screen: their picked cards, and their unanswered moves. */
export class Player {
  readonly selection: Selection;
  /** The seat whose call is on its way. */
  #calling = $state<number>();
  /** On a shared screen with no calling, the seat that buzzed last. */
  #buzzed = $state<number>();
  #turning = $state<number[]>([]);
  #voting = false;
  readonly #doubleTap = new DoubleTap();
  /** When each card took another's place, if that was not this player's doing. */
  readonly #surprises: Record<string, Guard> = {};

  constructor(
    private readonly live: Live,
    private readonly tell: (reason: string, cards?: string[]) => void,
  ) {
    const { size } = MODES[live.table.options.mode].pattern;
    this.selection = new Selection(size, (cards) => this.#send({ type: 'claim', cards }));
    onChange(
      () => live.table,
      ({ view, paused }, { view: before }) => {
        const lostTheBoard =
          live.own.includes(before.caller ?? -1) && view.caller !== before.caller;
        const stopped = paused || view.phase !== 'play' || lostTheBoard;
        this.selection.keepOnly(stopped ? [] : [...view.chain, ...view.board]);
        this.#noteSurprises(view, before);
      },
    );
  }

  /** The seat that a tap on the board is for: -1 for a spectator, and on a shared screen until someone buzzes. */
  get seat(): number {
    const { view, you } = this.live.table;
    if (!this.live.shared) return you ?? -1;
    return (
      this.live.own.find((seat) => seat === view.caller) ?? this.#calling ?? this.#buzzed ?? -1
    );
  }

  get lit(): (string | number)[] {
    const turned = this.live.table.view.turned[this.seat] ?? [];
    return [...this.selection.lit, ...turned, ...this.#turning];
  }

  get locked(): boolean {
    return this.live.table.view.locked[this.seat] ?? false;
  }

  get voted(): boolean {
    return this.live.own.some((seat) => this.live.table.view.votes[seat]);
  }

  get inPlay(): boolean {
    const { view, paused, you } = this.live.table;
    return you !== null && view.phase === 'play' && !paused;
  }

  canCall(seat: number): boolean {
    const { view, options } = this.live.table;
    const free = !view.locked[seat] && view.caller === null && this.#calling === undefined;
    return this.inPlay && (options.call || this.live.shared) && free;
  }

  pick(card: string, position: number): void {
    const { view, options } = this.live.table;
    if (!this.inPlay || this.locked) return;
    if (
      this.seat < 0 ||
      (options.call && view.caller !== this.seat && this.#calling === undefined)
    ) {
      const first = this.live.shared
        ? 'Hit your buzzer first, then pick your cards.'
        : 'Call “SET” first, then pick your cards.';
      if (view.caller === null) this.tell(this.#ranOut() ?? first);
    } else if (MODES[options.mode].faceDown) {
      void this.#turnUp(position);
    } else if (!this.#surprises[card]?.isUp()) {
      this.selection.toggle(card);
    }
  }

  async call(seat: number): Promise<void> {
    if (!this.canCall(seat)) return;
    if (!this.live.table.options.call) {
      this.#buzzed = seat;
      return this.selection.clear();
    }
    this.#calling = seat;
    if (!(await this.#send({ type: 'call' }))) this.selection.clear();
    this.#calling = undefined;
  }

  async vote(): Promise<void> {
    if (!this.inPlay || !hasExtraCards(this.live.table.options.mode)) return;
    if (this.#voting || this.#doubleTap.repeats('vote')) return;
    this.#voting = true;
    const move = { type: 'no_set', agree: !this.voted } as const;
    if (!move.agree || (await this.#meansNoSet())) {
      await Promise.all(this.live.own.map((seat) => this.#send(move, seat)));
    }
    this.#voting = false;
  }

  #noteSurprises(view: View, before: View): void {
    const takes = view.log.slice(before.log.length);
    if (takes.length && takes.every(({ seat }) => this.live.isYou(seat))) return;
    for (const line of ['chain', 'board'] as const) {
      for (const [position, card] of view[line].entries()) {
        const replaced = before[line][position];
        if (card && replaced && card !== replaced)
          this.#surprises[card] = new Guard(REACTION_MS).raise();
      }
    }
  }

  async #meansNoSet(): Promise<boolean> {
    const question = questionBeforeNoSet(this.live);
    if (!question) return true;
    const asked = String(this.live.table.view.board);
    const holds = () => String(this.live.table.view.board) === asked;
    const meant = await askFirst({ ...question, holds });
    if (!holds()) this.tell('The board has changed. Look again.');
    return Boolean(meant) && holds();
  }

  async #turnUp(position: number): Promise<void> {
    const { turned_until } = this.live.table.view;
    const held = !turned_until[this.seat] && this.lit.includes(position);
    if (this.#doubleTap.repeats(position) || held) return;
    play('tap');
    this.#turning = [...this.#turning, position];
    await this.#send({ type: 'turn', positions: [position] });
    this.#turning = this.#turning.filter((each) => each !== position);
  }

  /** Someone who is still picking may not have noticed that their call is over. */
  #ranOut(): string | undefined {
    const { mistake, caller } = this.live.table.view;
    if (!mistake || mistake.cards.length || caller !== null) return;
    if (!this.live.own.includes(mistake.seat)) return;
    return sentences(
      mistake.points_lost ? 'The call ran out of time (−1).' : 'The call ran out of time.',
      !this.locked && 'Call again to pick a set.',
    );
  }

  async #send(move: Move, seat = this.seat): Promise<boolean> {
    const refusal = await this.live.move(move, seat);
    if (refusal)
      this.tell((move.type === 'claim' && this.#ranOut()) || refusal.message, refusal.cards);
    return !refusal;
  }
}
