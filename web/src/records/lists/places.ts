import { duration, isolated, plainSeconds, secondsBetween } from '../../app/format';
import { plural } from '../../app/languages/words';

export interface Line {
  player: string;
  name: string;
  rank: number;
  figure: number;
  measure: string;
  note?: string;
  replay?: string;
  provisional?: boolean;
}

export interface OwnPlace {
  line: Line;
  of: number;
  above: Line[];
}

/** The player and those just above them, less any who are in the top already. */
export function belowTheTop(top: Line[], own: OwnPlace | null): Line[] {
  const near = own ? [...own.above, own.line] : [];
  return near.filter((line) => !top.some(({ player }) => player === line.player));
}

/** How far the player is from the next place up, or for a leader, from the next one down. */
export function gapInWords(top: Line[], { line, above }: OwnPlace): string {
  const ahead = above.at(-1);
  if (ahead && ahead.provisional !== line.provisional) return '';
  if (ahead) return `${gap(line, ahead)} behind ${isolated(ahead.name)}.`;
  const next = top.find(({ player }) => player !== line.player);
  if (!next || next.provisional !== line.provisional) return '';
  if (next.rank === line.rank) return `Level with ${isolated(next.name)}.`;
  return `${gap(line, next)} ahead of ${isolated(next.name)}.`;
}

function gap(one: Line, other: Line): string {
  if (one.measure !== 'seconds')
    return plural(Math.abs(one.figure - other.figure), '# point', '# points');
  const seconds = secondsBetween(one.figure, other.figure);
  if (seconds === 0) return 'Less than 0.01 s';
  return seconds < 60 ? `${plainSeconds(seconds)} s` : duration(seconds);
}

/** A right-to-left name must not reorder the sentence around it. */
