// Who sits where round the piles, and what each of them shows.
import { phrase } from '../../../app/languages/words';
import type { Mood } from '../../../tables/faces/BotFace.svelte';
import type { Mark } from '../../../tables/faces/marks';
import { written } from '../cards/cards';
import type { Live, Options, View } from '../types';

export type Side = 'near' | 'left' | 'far' | 'right';

/** The `at`th of the `of` places on a side, counted from the left or from the top. */
export type Place = { side: Side; at: number; of: number };

/** Each seat's place. Play goes clockwise from the seat that is `near`. */
export function placesRound(seats: number, near: number): Place[] {
  const rivals = seats - 1;
  const aSide = Math.floor(rivals / 3);
  const along = (side: Side, of: number) =>
    Array.from({ length: of }, (_, at) => ({ side, at, of }));
  const clockwise = [
    ...along('near', 1),
    ...along('left', aSide).reverse(),
    ...along('far', rivals - 2 * aSide),
    ...along('right', aSide),
  ];
  return clockwise.map((_, seat) => clockwise[(seat - near + seats) % seats]!);
}

export const inTurns = ({ phase }: View) => phase === 'draw' || phase === 'discard';

export const cardsDealt = (view: View, options: Options) => options.first_hand + view.round - 1;

export function cardsHeld(seat: number, view: View, options: Options): number {
  if (!inTurns(view) || view.laid[seat]) return 0;
  return cardsDealt(view, options) + Number(seat === view.turn && view.phase === 'discard');
}

const lastTaken = (seat: number, view: View) =>
  view.history.findLast((turn) => turn.seat === seat)?.took;

export function markOf(seat: number, live: Live): Mark | null {
  const { view } = live.table;
  if (!inTurns(view)) return view.ready[seat] ? { text: phrase('ready'), icon: 'check' } : null;
  if (seat === view.turn)
    return { text: live.isYou(seat) ? 'your turn' : phrase('playing'), tone: 'active' };
  if (seat === view.out) return { text: 'went out', icon: 'check', tone: 'bad' };
  if (view.laid[seat]) return { text: phrase('done'), icon: 'check' };
  const took = lastTaken(seat, view);
  return took ? { text: `took ${written([took])}` } : null;
}

/** From what everyone has seen, so that a face gives no hand away. */
export function moodOf(seat: number, view: View): Mood {
  if (!inTurns(view)) return 'calm';
  if (seat === view.turn) return 'thinking';
  if (view.out === null) return lastTaken(seat, view) ? 'pleased' : 'calm';
  if (seat === view.out) return 'pleased';
  return view.laid[seat]?.length ? 'calm' : 'rueful';
}
