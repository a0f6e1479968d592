import { expect, test } from 'vitest';
import { PERIODS } from './periods';
import { gapInWords, type Line } from './places';

function line(name: string, rank: number, figure: number, measure = 'seconds'): Line {
  return { player: name, name, rank, figure, measure };
}

function gapOf(own: Line, others: Line[]): string {
  const above = others.filter(({ rank }) => rank < own.rank);
  return gapInWords([own, ...others], { line: own, of: 9, above }).replace(/[\u2068\u2069]/g, '');
}

test('the gap is to the next place up, between the figures as they are shown', () => {
  const others = [line('Ann', 1, 50), line('Ben', 2, 61.238)];
  expect(gapOf(line('Cat', 3, 61.641), others)).toBe('0.41 s behind Ben.');
  expect(gapOf(line('Cat', 3, 61.239), others)).toBe('Less than 0.01 s behind Ben.');
  expect(gapOf(line('Cat', 3, 130), others)).toBe('1:08.77 behind Ben.');
  expect(gapOf(line('Cat', 2, -1, 'points'), [line('Ann', 1, 0)])).toBe('1 point behind Ann.');
});

test('a leader is told of the nearest rival, if there is one', () => {
  const ann = line('Ann', 1, 50);
  expect(gapOf(ann, [line('Ben', 2, 52)])).toBe('2.00 s ahead of Ben.');
  expect(gapOf(ann, [line('Ben', 1, 50)])).toBe('Level with Ben.');
  expect(gapOf(ann, [])).toBe('');
});

test('a week runs from Monday to Sunday', () => {
  const week = PERIODS.find(({ id }) => id === 'week')!;
  expect(['2024-12-30', '2025-01-05', '2025-01-06'].map(week.firstDay)).toEqual([
    '2024-12-30',
    '2024-12-30',
    '2025-01-06',
  ]);
});
