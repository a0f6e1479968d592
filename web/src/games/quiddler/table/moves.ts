import type { View } from '../types';

/** A pile, or the hand of the seat with this number. */
export type Spot = 'deck' | 'discard' | number;

/** With no `card`, it moved face down. */
export type Moved = { from: Spot; to: Spot; card: string | null };

type Story = Pick<View, 'round' | 'history'>;

/** More than this at once is a page catching up, and nobody could follow them. */
const MOST_AT_ONCE = 2;

function everyMove({ history }: Story): Moved[] {
  return history.flatMap(({ seat, took, discarded }): Moved[] => [
    { from: took ? 'discard' : 'deck', to: seat, card: took },
    ...(discarded ? [{ from: seat, to: 'discard' as const, card: discarded }] : []),
  ]);
}

export function cardsMoved(before: Story, now: Story): Moved[] {
  if (now.round !== before.round) return [];
  const moved = everyMove(now).slice(everyMove(before).length);
  return moved.length > MOST_AT_ONCE ? [] : moved;
}
