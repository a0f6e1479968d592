// One person's result, as a leader types it.
import { duration } from '../../app/format';
import type { Schemas } from '../../app/types';

export interface TypedResult {
  player: string;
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

export function asTyped({ player, name, score, seconds, state }: Schemas['EntryInfo']) {
  const time = seconds === null ? '' : duration(seconds);
  return { ...blankResult(player!, name), score, time, absent: state === 'absent' };
}

export function asSent({ player, score, time, place, absent }: TypedResult) {
  if (absent) return { player, absent };
  const parts = time.replace(',', '.').split(':').map(Number);
  const seconds = time ? parts.reduce((minutes, rest) => minutes * 60 + rest) : null;
  return { player, score, seconds, place };
}
