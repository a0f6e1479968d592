import { listed, plainSeconds } from '../../../app/format';
import type { Schemas, Table } from '../../../app/types';
import { nameAt } from '../../../records/review/steps';

/** Hundredths matter only to someone who plays alone, against the clock. */
export function secondsAt({ seats }: Table, seconds: number): string {
  return seats.length === 1 ? plainSeconds(seconds) : String(Math.max(1, Math.round(seconds)));
}

export function inSeconds(seconds: number, table?: Table): string {
  return `${table ? secondsAt(table, seconds) : plainSeconds(seconds)}\u202fs`;
}

/** `seconds` is the time for the set, if one was taken. */
export function whatHappened(step: Schemas['BoardStep'], table: Table, seconds = 0): string {
  if (step.taken)
    return `${nameAt(table, step.taken.seat)} took a set in ${inSeconds(seconds, table)}`;
  if (step.went_on_without.length) {
    const nameOf = (seat: number) => (seat === table.you ? 'you' : nameAt(table, seat));
    const outcome = step.extra_cards ? 'three more cards' : 'the deal ended';
    return `The table went on without ${listed(step.went_on_without.map(nameOf))}: ${outcome}`;
  }
  if (step.extra_cards === 'no_set') return 'No set: three more cards';
  if (step.extra_cards === 'vote') return 'None seen: three more cards';
  return 'The last board';
}
