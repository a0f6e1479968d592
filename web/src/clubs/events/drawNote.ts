import { counted, listed } from '../../app/format';
import type { Schemas } from '../../app/types';
import type { Club } from '../membership';

/** What a leader should know of the draw before starting it. It may be empty. */
export function noteOn(club: Club, draw?: Schemas['DrawInfo']): string {
  if (!draw) return '';
  const { tables, repeats, rounds_to_meet_all: toMeet } = draw;
  const seated = new Set(tables.flat());
  const playing = club.members.filter(({ status }) => status === 'playing');
  const left = club.seating === 'knockout' ? [] : playing.filter(({ id }) => !seated.has(id));
  const last = (club.event?.rounds ?? 0) + (toMeet ?? 0);
  // Only an even field that repeats no pair is sure to keep to its round robin.
  const when =
    playing.length % 2 || repeats.length ? `round ${last} at the soonest` : `round ${last}`;
  return [
    left.length && `No seat for ${listed(left.map(({ name }) => name))}.`,
    toMeet === 0 && 'Everyone has met everyone.',
    toMeet !== 0 && repeats.length && `A pair meets again at ${counted(repeats.length, 'table')}.`,
    toMeet && `Everyone will have met after ${when}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
