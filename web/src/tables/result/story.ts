// What a finished game is remembered for. Each game puts it into its own words.
import type { Table } from '../../app/types';
import { winnersOf } from './outcome';

/** What a story needs of a `Connection`. */
export interface Telling {
  table: Pick<Table, 'result' | 'ranked_last'> & { seats: { player: string | null }[] };
  isYou(seat: number): boolean;
  nameOf(seat: number): string;
}

/** The best of the game. Someone who lost, or whom a bot outdid, is shown their own best instead. */
export function bestOf<Feat extends { seat: number }>(
  feats: Feat[],
  merit: (feat: Feat) => number,
  live: Telling,
): Feat | undefined {
  const won = winnersOf(live.table).some((seat) => live.isYou(seat));
  const ranked = feats.toSorted((a, b) => merit(b) - merit(a));
  const [best] = ranked;
  if (!best || (won && live.table.seats[best.seat]!.player)) return best;
  return ranked.find(({ seat }) => live.isYou(seat)) ?? best;
}

export interface Course {
  winner: number;
  /** The winner's score and their best rival's: at the start, and after each step. */
  scores: [number, number][];
  /** The step, counted from one, from which the winner was always ahead. */
  aheadFrom: number;
}

/**
 * `steps` are what each seat gained, by set or by round.
 * Null unless they add up to the result, and one seat won by scoring most.
 */
export function courseOf(steps: number[][], table: Telling['table']): Course | null {
  const [winner, ...others] = winnersOf(table);
  const final = table.result?.scores ?? [];
  if (winner === undefined || others.length || final.length < 2) return null;
  const totals = [final.map(() => 0)];
  for (const step of steps) totals.push(totals.at(-1)!.map((sum, seat) => sum + (step[seat] ?? 0)));
  if (totals.at(-1)!.some((sum, seat) => sum !== final[seat])) return null;
  const scores = totals.map((all): [number, number] => [
    all[winner]!,
    Math.max(...all.toSpliced(winner, 1)),
  ]);
  const aheadFrom = scores.findLastIndex(([own, rival]) => own <= rival) + 1;
  return aheadFrom > steps.length ? null : { winner, scores, aheadFrom };
}
