// A game beside another run. All times are on the game's own clock, which a pause stops.
import { plainSeconds, secondsBetween } from '../../../app/format';
import { phrase } from '../../../app/languages/words';
import type { Schemas } from '../../../app/types';

type Run = Schemas['Run'];

export function setsBy(run: Run, seconds: number): number {
  return run.splits.filter((split) => split <= seconds).length;
}

/**
 * Seconds behind that run at the latest of these splits; negative is ahead. Decks differ in their
 * number of sets, so a set that the run never reached is compared with its finish.
 */
export function behindBy(run: Run, splits: number[]): number | null {
  const latest = splits.at(-1);
  return latest === undefined ? null : gap(latest, run.splits[splits.length - 1] ?? run.seconds);
}

/** The same at the end, where both times are in sight. */
export function finishedBehindBy(run: Run, seconds: number): number {
  return gap(seconds, run.seconds);
}

const gap = (own: number, other: number) => Math.sign(own - other) * secondsBetween(own, other);

/** Such as "1.25 ahead". */
export function gapInWords(behind: number): string {
  const size = plainSeconds(Math.abs(behind));
  if (!secondsBetween(Math.abs(behind), 0)) return phrase('Level', 'neither ahead nor behind');
  return behind < 0 ? `${size} ahead` : `${size} behind`;
}
