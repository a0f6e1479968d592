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
  // An odd field, or one that has changed, may need a round more.
  const when = `round ${last}${playing.length % 2 || repeats.length ? ' at the soonest' : ''}`;
  return [
    left.length && `No seat for ${listed(left.map(({ name }) => name))}.`,
    toMeet === 0 && 'Everyone has met everyone.',
    toMeet !== 0 && repeats.length && `A pair meets again at ${counted(repeats.length, 'table')}.`,
    toMeet && `Everyone can have met by ${when}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
