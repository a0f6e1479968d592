import { expect, test } from 'vitest';
import { columnsOf, nameOnceTicked, type Row } from './pastedRows';

const row = (cells: string[], columns = [0]): Row => ({ name: '', doubt: null, cells, columns });

test('a column is called by its heading, and not by a title above it', () => {
  const rows = [row(['Owls']), row(['Name', '', 'House']), row(['Ada', '', 'Red'])];
  expect(columnsOf(rows)).toEqual([
    { at: 0, label: 'Name' },
    { at: 2, label: 'House' },
  ]);
});

test('a wide export is cut short, but keeps its column of names', () => {
  const shown = columnsOf([row(Array<string>(50).fill('x'), [40])]).map(({ at }) => at);
  expect(shown.slice(-2)).toEqual([11, 40]);
});

test('a namesake gets the next free number', () => {
  expect(nameOnceTicked('Sam', ['Ada'])).toBe('Sam');
  expect(nameOnceTicked('Sam', ['SAM', 'Sam 2'])).toBe('Sam 3');
});
