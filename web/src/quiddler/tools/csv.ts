import type { RoundScore } from '../types';

const HEADER = 'Round,Player,Words,Struck out,Left,Cards,Bonus,Challenges,Score,Total'.split(',');

export function asCsv(names: string[], rounds: RoundScore[]): string {
  const totals = names.map(() => 0);
  const spelt = (words: string[][]) => words.map((word) => word.join('')).join(' ');
  const rows = rounds.flatMap(({ lines }, round) =>
    lines.map((line, seat) => [
      ...[round + 1, names[seat]!, spelt(line.words), spelt(line.struck), line.unused.join(' ')],
      ...[line.cards, line.bonus, -line.lost, line.score, (totals[seat]! += line.score)],
    ]),
  );
  // The byte-order mark tells spreadsheets that names are in UTF-8.
  return '\ufeff' + [HEADER, ...rows].map((row) => row.map(cell).join(',') + '\r\n').join('');
}

/** An apostrophe keeps a spreadsheet from running text as a formula. */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${value.replace(/^\s*[=+\-@]/, "'$&").replaceAll('"', '""')}"`;
}
