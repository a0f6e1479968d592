import { expect, test } from 'vitest';
import { handCardWidth } from '../cards/sizes';
import { cardsMoved } from './moves';
import { placesRound } from './seating';

test('play goes clockwise from you, and nobody shares a place', () => {
  expect(placesRound(4, 2).map(({ side }) => side)).toEqual(['far', 'right', 'near', 'left']);
  for (let seats = 1; seats <= 8; seats++) {
    const places = placesRound(seats, seats - 1).map(({ side, at }) => `${side} ${at}`);
    expect(new Set(places).size).toBe(seats);
  }
});

const turn = (seat: number, took: string | null, discarded: string | null = null) => ({
  seat,
  took,
  discarded,
  timed_out: false,
});
const after = (...history: ReturnType<typeof turn>[]) => ({ round: 1, history });

test('a card from the deck moves face down, and a discard face up', () => {
  expect(cardsMoved(after(turn(0, null)), after(turn(0, null, 'z'), turn(1, null)))).toEqual([
    { from: 0, to: 'discard', card: 'z' },
    { from: 'deck', to: 1, card: null },
  ]);
});

test('nothing flies while a page catches up', () => {
  expect(cardsMoved(after(), after(turn(0, 'e', 'z'), turn(1, 'z', 'q')))).toEqual([]);
});

test('a small hand has larger cards, and so has larger text', () => {
  const phone = { width: 374, height: 400 };
  expect(handCardWidth(4, phone, 16)).toBeGreaterThan(handCardWidth(11, phone, 16) * 1.25);
  for (const cards of [4, 11]) {
    expect(handCardWidth(cards, phone, 20)).toBeGreaterThan(handCardWidth(cards, phone, 16) * 1.1);
  }
});
