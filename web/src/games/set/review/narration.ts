import { listed, plainSeconds } from '../../../app/format';
import { phrase } from '../../../app/languages/words';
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
  if (step.taken) {
    const [name, time] = [nameAt(table, step.taken.seat), inSeconds(seconds, table)];
    return step.taken.seat === table.you
      ? `You took a set in ${time}`
      : `${name} took a set in ${time}`;
  }
  if (step.went_on_without.length) {
    const you = phrase('you', 'after “for” or “without”');
    const names = listed(
      step.went_on_without.map((seat) => (seat === table.you ? you : nameAt(table, seat))),
    );
    return step.extra_cards
      ? `The table went on without ${names}: three more cards`
      : `The table went on without ${names}: the deal ended`;
  }
  if (step.extra_cards === 'no_set') return 'No set: three more cards';
  if (step.extra_cards === 'vote') return 'None seen: three more cards';
  return 'The last board';
}
