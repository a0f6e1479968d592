// One person's result, as a leader types it.
import { duration } from '../../app/format';
import type { Schemas } from '../../app/types';

export interface TypedResult {
  /** Null for a bot. */
  player: string | null;
  name: string;
  score: number | null;
  time: string;
  place: number | null;
  absent: boolean;
}

/** "83", "1:23" or "1:23.45", for a field's `pattern`. */
export const TIME_PATTERN = String.raw`(\d+:)?\d+([.,]\d+)?`;

export function blankResult(player: string, name: string): TypedResult {
  return { player, name, score: null, time: '', place: null, absent: false };
}

/** Places are filled in only if the scores would not give them. */
export function asTyped(entries: Schemas['EntryInfo'][]): TypedResult[] {
  const played = entries.filter(({ state }) => state === 'played');
  const followsScore = ({ score, place }: Schemas['EntryInfo']) =>
    score !== null && place === 1 + played.filter((other) => other.score! > score).length;
  const byPlace = entries.length > 1 && !played.every(followsScore);
  return entries.map(({ player, name, score, seconds, state, place }) => ({
    player,
    name,
    score,
    time: seconds === null ? '' : duration(seconds),
    place: byPlace ? place : null,
    absent: state === 'absent',
  }));
}

export function asSent({ player, score, time, place, absent }: TypedResult) {
  if (absent) return { player, absent };
  const parts = time.replace(',', '.').split(':').map(Number);
  const seconds = time ? parts.reduce((minutes, rest) => minutes * 60 + rest) : null;
  return { player, score, seconds, place };
}
