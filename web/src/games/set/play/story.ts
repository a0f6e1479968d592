// A finished game's quickest set and its turning point.
import { bestOf, courseOf, type Telling } from '../../../tables/result/story';
import type { View } from '../types';
import { splitsOf } from './times';

const SMALLEST_COMEBACK = 2;
const SHORTEST_RUN = 3;

/** Timed from the set before. A later deal's first set has none in the log, and is passed over. */
export function quickestSet(log: View['log'], deal: number, live: Telling) {
  const splits = splitsOf(log);
  const takes = log.map((take, at) => ({ ...take, seconds: splits[at]! })).slice(deal > 1 ? 1 : 0);
  return takes.length > 1 ? bestOf(takes, ({ seconds }) => -seconds, live) : undefined;
}

export function turningPoint(log: Pick<View['log'][number], 'seat'>[], live: Telling) {
  const seats = live.table.result?.scores ?? [];
  const steps = log.map((take) => seats.map((_, seat) => Number(seat === take.seat)));
  const course = courseOf(steps, live.table);
  if (!course) return null;
  const { winner, scores, aheadFrom } = course;
  const [you, name] = [live.isYou(winner), live.nameOf(winner)];

  const [own, rival] = scores.reduce((a, b) => (b[1] - b[0] >= a[1] - a[0] ? b : a));
  if (rival - own >= SMALLEST_COMEBACK) {
    return you
      ? `You came back from ${own}–${rival} down.`
      : `${name} came back from ${own}–${rival} down.`;
  }
  const [level] = scores[aheadFrom - 1]!;
  if (!level) return null;
  if (aheadFrom === log.length) return `At ${level}–${level}, the last set decided it.`;
  const broken = log.slice(aheadFrom - 1).findIndex(({ seat }) => seat !== winner);
  const run = broken < 0 ? log.length - aheadFrom + 1 : broken;
  if (run < SHORTEST_RUN) return null;
  return you
    ? `At ${level}–${level}, you took ${run} sets in a row.`
    : `At ${level}–${level}, ${name} took ${run} sets in a row.`;
}
