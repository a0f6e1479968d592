import type { Tile } from '../cards/spelling';
import type { Reason, Verdict } from '../types';
import type { Arrangement } from './arrangement.svelte';

/** Whoever holds the cards on screen: at a table, in the lesson or in practice. */
export interface Holder {
  readonly hand: Arrangement;
  readonly justDrawn?: string | null;
}

/** Why a word is marked as it is. `denied`: the table was asked, and did not allow it. */
export type Ruling = { reason: Reason | 'denied' | null; explanation: string | null };

/** A holder whose words are judged as they are spelt. */
export interface Speller extends Holder {
  verdict(word: Tile[]): Verdict | null | undefined;
  ruling(word: Tile[]): Ruling | undefined;
}
