// What becomes of a move that could not be sent, and of a table that has waited too long.
import type { Move, Table } from '../../../app/types';
import type { Options, View } from '../types';

const RACE_MS = 2000;
const REQUEST_MS = 5000;

export function expires({ type }: Move): number | null {
  // A claim names its cards, so it means the same however late, and costs nothing if they are gone.
  if (type === 'ready' || type === 'claim') return null;
  return type === 'no_set' || type === 'hint' ? REQUEST_MS : RACE_MS;
}

export function wentOnWithout({ view }: Table<Options, View>): string {
  if (view.phase === 'between_deals') return 'At zero, the next deal begins.';
  if (view.deck) return 'At zero, three more cards are dealt.';
  return view.deal < view.deals ? 'At zero, the deal ends.' : 'At zero, the game ends.';
}
