import { decimal } from '../../../app/format';
import { doubtsAbout } from './doubts';
import { countedRounds, lineOf, namesOn, seatsOf, type Sheet } from './sheet';

const HEADER = 'Round,Player,Words,Struck out,Left,Cards,Bonus,Challenges,Score,Total,Note'.split(
  ',',
);

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_READ_AS_TEXT = /^\s*[=+\-@＝＋－＠]|^\d[\d\s.,:/%e-]*$|^(true|false)$/i;

export function asCsv(sheet: Sheet): string {
  const names = namesOn(sheet);
  const totals = names.map((_, seat) => sheet.starts[seat] ?? 0);
  const spelt = (words: string[][]) => words.map((word) => word.join('')).join(' ');
  const starts = totals.flatMap((start, seat) =>
    start
      ? [
          [
            '',
            names[seat]!,
            ...Array<string>(6).fill(''),
            start,
            start,
            'Joined with these points.',
          ],
        ]
      : [],
  );
  const rows = countedRounds(sheet).flatMap((round, index) => {
    const doubts = doubtsAbout(sheet, round, index);
    return seatsOf(round).map((seat) => {
      const [line, { plain }] = [lineOf(round, seat)!, round.entries[seat]!];
      const notes = doubts.filter(({ seats }) => seats.includes(seat)).map(({ text }) => text);
      return [
        ...[index + 1, names[seat]!, spelt(line.words), spelt(line.struck), line.unused.join(' ')],
        ...(plain ? ['', '', ''] : [line.cards, line.bonus, -line.lost]),
        ...[line.score, (totals[seat]! += line.score), plain ? 'A plain score.' : notes.join(' ')],
      ];
    });
  });
  // Where decimals have a comma, spreadsheets expect semicolons.
  const between = decimal(0.5).includes(',') ? ';' : ',';
  const lines = [HEADER, ...starts, ...rows].map((row) => row.map(cell).join(between) + '\r\n');
  // The byte-order mark tells spreadsheets that names are in UTF-8.
  return '\ufeff' + lines.join('');
}

export function download(sheet: Sheet): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([asCsv(sheet)], { type: 'text/csv' }));
  link.download = 'quiddler-scores.csv';
  link.click();
}

function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  return `"${NOT_READ_AS_TEXT.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`;
}
