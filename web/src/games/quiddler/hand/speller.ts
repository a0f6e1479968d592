import type { Tile } from '../cards/spelling';
import type { Reason, Verdict } from '../types';
import type { Arrangement } from './arrangement.svelte';

/** Whoever holds the cards on screen: at a table, in the lesson or in practice. */
export interface Holder {
  readonly hand: Arrangement;
  readonly justDrawn?: string | null;
}

/** A holder whose words are judged as they are spelt. */
export interface Speller extends Holder {
  verdict(word: Tile[]): Verdict | null | undefined;
  ruling(word: Tile[]): { reason: Reason | null; explanation: string | null } | undefined;
}
