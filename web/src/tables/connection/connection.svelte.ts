import { attempt, request } from '../../app/api';
import { phrase } from '../../app/languages/words';
import { withOwnNames } from '../../app/madeUpNames';
import { toldApart } from '../../app/namesakes';
import { me, saveName } from '../../people/me.svelte';
import { loadCatalogue, refusalFrom, type Refusal } from '../../app/refusals/refusal';
import { toast } from '../../app/toasts.svelte';
import type { Frame, Move, Schemas, Table } from '../../app/types';
import type { GameParts } from '../game';
import { countsAsAway, playsOnlyBots } from '../seats';
import { PendingMoves } from './pendingMoves';
import { toServer, type OpenTransport } from './toServer';
import type { Transport } from '../../app/live/transport';

const TRY_AGAIN = [429, 503];
const RETRY_MS = 1000;
const SLOW_NETWORK_SECONDS = 3;
const TOUCH_EVERY_MS = 5000;

/** One table, kept up to date. It shows only what the server has committed. */
export class Connection<Options = object, View = unknown> {
  loaded = $state.raw<Table<Options, View>>();
  lost = $state(false);
  /** By plain HTTP, for want of a socket. */
  polling = $state(false);
  /** Why a move is still waiting, although the connection is good. */
  trouble = $state('');
  /** Why this table cannot be opened at all. */
  refusal = $state('');
  /** The game's own parts, from when its frame is on screen. */
  parts = $state.raw<GameParts>();

  readonly #path: string;
  readonly #transport: Transport;
  readonly #pending = new PendingMoves((message) => this.#transport.send(message));
  #asking?: { key: string; answer: Promise<boolean> };
  #touchedAt = -Infinity;
  #clockOffsets: number[] = [];

  /** A big screen always gets the spectator's view, even in a seated player's browser. */ readonly #seats =
    $derived(this.loaded?.seats);
  readonly #seatsToldApart = $derived(toldApart(this.#seats));
  readonly table = $derived({ ...this.loaded, seats: this.#seatsToldApart } as Table<
    Options,
    View
  >);

  constructor(
    readonly code: string,
    readonly bigScreen = false,
    openTransport: OpenTransport = toServer,
  ) {
    // Fetched now, so that the first refused move is explained without a wait.
    void loadCatalogue();
    this.#path = `/tables/${code}`;
    this.#transport = openTransport(this.#path, bigScreen, {
      opened: () => {
        this.lost = false;
        this.polling = this.#transport.carrier === 'poll';
        this.#pending.allBounced();
        this.#pending.resendAll();
      },
      received: (frame) => this.#receive(withOwnNames(frame)),
      dropped: () => {
        this.#pending.allBounced();
        void this.#findOutWhy();
      },
      // The server pauses a game against bots when its person's last socket closes.
      needsWatching: () => this.loaded?.status === 'playing' && playsOnlyBots(this.loaded),
    });
  }

  get isHost(): boolean {
    return this.table.host === me.id;
  }

  get actsAsHost(): boolean {
    return this.isHost || this.table.acting_host === me.id;
  }

  /** The seats that are played on this screen. */
  get own(): number[] {
    const { seats, you } = this.table;
    return [...seats.keys()].filter(
      (at) => you !== null && seats[at]!.player === me.id && !seats[at]!.left,
    );
  }

  /** The player's own seat, and not a guest's. */
  get ownSeat(): number | undefined {
    return this.own.find((at) => !this.table.seats[at]!.guest);
  }

  get shared(): boolean {
    return this.own.length > 1;
  }

  isYou(seat: number): boolean {
    return seat === this.table.you && !this.shared;
  }

  nameOf(seat: number): string {
    return this.isYou(seat) ? 'You' : (this.table.seats[seat]?.name ?? '');
  }

  /** As `nameOf`, but after "for" or "without". */
  namedInSentence(seat: number): string {
    return this.isYou(seat) ? phrase('you', 'after “for” or “without”') : this.nameOf(seat);
  }

  /** The server's time, in seconds. Of recent readings, the least delayed is the largest. */
  now(): number {
    return performance.now() / 1000 + Math.max(...this.#clockOffsets);
  }

  /** Resolves to null once the move is made, or to the reason why it was refused. */
  move(move: Move, seat = this.table.you): Promise<Refusal | null> {
    const expiresInMs = this.parts?.expires?.(move) ?? null;
    // A stalled socket may still deliver a move long after the page has given it up.
    const expires_at =
      expiresInMs === null ? undefined : this.now() + expiresInMs / 1000 + SLOW_NETWORK_SECONDS;
    return this.#pending.add({ move, seat, seq: this.table.seq, expires_at }, expiresInMs);
  }

  /** Tells the server that the player is here: now and then, or at once if it is in doubt. */
  touched(): void {
    if (this.bigScreen || this.table.you === null || this.table.status !== 'playing') return;
    const asked = this.table.countdowns.some(
      ({ seat, kind }) => kind === 'still_looking' && this.own.includes(seat),
    );
    const due = performance.now() - this.#touchedAt >= TOUCH_EVERY_MS;
    if ((due || asked || countsAsAway(this.table)) && this.#transport.send({ type: 'touch' })) {
      this.#touchedAt = performance.now();
    }
  }

  /**
   * Asks for anything that is not a move, and tells the player if it is refused. A repeat of a
   * request that is still on its way gets that one's answer.
   */
  ask(path: string, body?: object, method = 'POST'): Promise<boolean> {
    const key = JSON.stringify([method, path, body]);
    if (this.#asking?.key === key) return this.#asking.answer;
    const answer = this.#request(method, path, body).finally(() => {
      if (this.#asking?.answer === answer) this.#asking = undefined;
    });
    this.#asking = { key, answer };
    return answer;
  }

  /** Asks for what the player has confirmed, unless its terms are no longer those of `version`. */
  async confirm(
    path: string,
    version: string | undefined,
    body: object | undefined,
    method: string,
  ): Promise<boolean | 'changed'> {
    const query = version ? `?version=${version}` : '';
    try {
      this.#show(await request(method, this.#path + path + query, body));
      return true;
    } catch (error) {
      toast(error as Refusal);
      return (error as Refusal).code === 'question_changed' && 'changed';
    }
  }

  /** Sits down under the name as typed, in a new seat or in a bot's. */
  async sit(botSeat?: number): Promise<void> {
    const path = botSeat === undefined ? '/seats' : `/seats/${botSeat}/take-over`;
    if (await saveName()) await this.ask(path, {});
  }

  close(): void {
    this.#transport.close();
  }

  #receive(frame: Frame): void {
    this.lost = false;
    if (frame.type === 'table') {
      this.#show(frame.table as Table<Options, View>);
    } else if (frame.type === 'pong') {
      this.#readClock(frame.now);
    } else if (frame.type === 'refused' && frame.id && TRY_AGAIN.includes(frame.status)) {
      void this.#retry(frame.id, frame);
    } else if (frame.id) {
      this.trouble = '';
      const answer = frame.type === 'refused' ? refusalFrom(frame.status, frame) : null;
      this.#pending.answered(frame.id, answer);
    }
  }

  async #request(method: string, path: string, body?: object): Promise<boolean> {
    const table = await attempt(() =>
      request<Table<Options, View>>(method, this.#path + path, body),
    );
    if (table && !this.bigScreen) this.#show(table);
    return Boolean(table);
  }

  async #retry(id: string, frame: Schemas['RefusedFrame']): Promise<void> {
    this.#pending.bounced(id);
    const { message } = await refusalFrom(frame.status, frame);
    if (!this.#pending.isEmpty) this.trouble = message;
    setTimeout(() => {
      this.#pending.resend(id);
      if (this.#pending.isEmpty) this.trouble = '';
    }, RETRY_MS);
  }

  #show(table: Table<Options, View>): void {
    this.#readClock(table.now);
    if (!this.loaded || table.seq > this.loaded.seq) this.loaded = table;
  }

  #readClock(serverNow: number): void {
    this.#clockOffsets = [...this.#clockOffsets.slice(-4), serverNow - performance.now() / 1000];
  }

  /** A browser never says why a socket failed, so we ask by HTTP. */
  async #findOutWhy(): Promise<void> {
    this.lost = true;
    try {
      await request('GET', this.#path);
    } catch (error) {
      if (![403, 404].includes((error as Refusal).status)) return;
      this.refusal = (error as Refusal).message;
      this.close();
    }
  }
}
