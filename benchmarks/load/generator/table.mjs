// Four people at one table, on either side. They take sets in turn.

import { findSet } from '../cards.mjs';

export const SEATS = 4;
const LOG = Buffer.from('"log":');

export class Table {
  #side;
  #players;
  #places;
  #sockets;
  #game;
  #onUpdate;

  constructor(side) {
    this.#side = side;
  }

  get over() {
    return this.#game.over;
  }

  async seat() {
    const signUp = (_, seat) => this.#side.signUp(`Player ${seat}`);
    this.#players ??= await Promise.all(Array.from({ length: SEATS }, signUp));
    this.#places = await this.#side.seat(this.#players);
  }

  async connect() {
    const shown = this.#allSeatsShown(() => true);
    this.#sockets = this.#places.map((place, seat) =>
      this.#side
        .connect(place, (frame) => this.#onUpdate(seat, frame))
        .on('close', (code) => {
          throw new Error(`The server closed a socket, with code ${code}.`);
        }),
    );
    this.#game = this.#side.read((await shown).frame);
  }

  async playAgain() {
    for (const socket of this.#sockets) {
      socket.removeAllListeners('close').removeAllListeners('message').close();
    }
    await this.seat();
    await this.connect();
  }

  async claim() {
    const before = this.#game;
    const seat = before.taken % SEATS;
    const cards = findSet(before.board);
    const message = this.#side.claim(this.#places[seat], cards, before);
    // Finding a card in the log is much cheaper than parsing every seat's frame.
    const card = Buffer.from(`"${cards[0]}"`);
    const shown = this.#allSeatsShown((frame) => frame.includes(card, frame.indexOf(LOG)));
    const sent = performance.now();
    this.#sockets[seat].send(message);
    const { frame, at } = await shown;
    this.#game = this.#side.read(frame);
    if (this.#game.taken !== before.taken + 1) throw new Error(`A claim did not score: ${frame}`);
    return { seconds: (at - sent) / 1000, bytes: frame.length, ended: this.over };
  }

  #allSeatsShown(isAwaited) {
    const waiting = new Set(this.#places.keys());
    return new Promise((resolve) => {
      this.#onUpdate = (seat, frame) => {
        if (isAwaited(frame) && waiting.delete(seat) && !waiting.size) {
          resolve({ frame, at: performance.now() });
        }
      };
    });
  }
}
