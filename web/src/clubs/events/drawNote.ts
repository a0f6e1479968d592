import { listed, sentences } from '../../app/format';
import { plural } from '../../app/languages/words';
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
  const mayTakeLonger = playing.length % 2 || repeats.length;
  return sentences(
    left.length && `No seat for ${listed(left.map(({ name }) => name))}.`,
    toMeet === 0 && 'Everyone has met everyone.',
    toMeet !== 0 &&
      repeats.length &&
      plural(repeats.length, 'A pair meets again at # table.', 'A pair meets again at # tables.'),
    toMeet &&
      (mayTakeLonger
        ? `Everyone can have met by round ${last} at the soonest.`
        : `Everyone can have met by round ${last}.`),
  );
}
