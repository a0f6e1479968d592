// The rows of a pasted roster, as the leader ticks them and chooses their columns.
import { NAME_CHARACTERS } from '../../app/limits';
import type { Schemas } from '../../app/types';

export type Row = Schemas['ReadName'];

/** An export can have a column for every quiz of the year. */
const MOST_COLUMNS = 12;

export const DOUBTS: Record<NonNullable<Row['doubt']>, string> = {
  heading: 'A heading?',
  columns: 'Unlike the other rows',
  comma: 'One person, or several?',
  repeated: 'In your list twice',
  on_roster: 'In the club already',
  too_long: 'Too long for a name',
};

/** The columns worth showing, each called by its heading or else by its first cell. */
export function columnsOf(rows: Row[]): { at: number; label: string }[] {
  const labels: string[] = [];
  const full = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  for (const { cells } of [...full, ...rows]) cells.forEach((cell, at) => (labels[at] ||= cell));
  const isChosen = (at: number) => rows[0]!.columns.includes(at);
  const isCommon = (at: number) => 3 * rows.filter(({ cells }) => cells[at]).length > rows.length;
  return labels
    .map((label, at) => ({ at, label }))
    .filter(({ at }) => isChosen(at) || isCommon(at))
    .filter(({ at }, place) => isChosen(at) || place < MOST_COLUMNS);
}

/** A name that fits, and that tells a namesake apart from those `taken`. */
export function nameOnceTicked(name: string, taken: string[]): string {
  const short = [...name].slice(0, NAME_CHARACTERS).join('').trim();
  const folded = taken.map((each) => each.trim().toLowerCase());
  let [candidate, number] = [short, 2];
  while (folded.includes(candidate.toLowerCase())) candidate = `${short} ${number++}`;
  return candidate;
}

/** As in a list of pairs or teams. A table with numbers or addresses is no such list. */
export function mayHoldSeveral(rows: Row[]): boolean {
  const wide = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  return wide.length > 0 && !wide.some(({ cells }) => /[\d@]/.test(cells.join()));
}

export function oneCellToALine(rows: Row[]): string {
  return rows.flatMap(({ cells }) => cells.filter(Boolean)).join('\n');
}
