import { expect, test } from 'vitest';
import { alike, namesSoFar, questionAbout, unanswered, type Line } from './questions';

const line = (name: string, doubt: Line['doubt'] = null, ...readings: string[]): Line => ({
  name,
  doubt,
  readings,
});
const outcomes = (about: Line, taken: string[] = []) =>
  questionAbout(about, taken).answers.map(({ names }) => names);

test('a doubtful line adds nobody until it is answered, and then keeps its place', () => {
  const lines = [line('Class 5B', 'heading'), line('Ben Ada', 'comma', 'Ada\nBen'), line('Cy')];
  expect([unanswered(lines, {}), namesSoFar(lines, {})]).toEqual([[0, 1], ['Cy']]);
  const answered = { 0: [], 1: ['Ada', 'Ben'] };
  expect(unanswered(lines, answered)).toEqual([]);
  expect(namesSoFar(lines, answered)).toEqual(['Ada', 'Ben', 'Cy']);
});

test('a reading can be several people', () => {
  expect(outcomes(line('Ben Ada', 'comma', 'Ada\nBen'))).toEqual([['Ben Ada'], ['Ada', 'Ben'], []]);
});

test('a third namesake gets the next free number', () => {
  expect(outcomes(line('Sam', 'repeated'), ['Sam', 'sam 2'])).toEqual([[], ['Sam 3']]);
});

test('one answer serves for lines of one layout, but each namesake is asked about', () => {
  expect(alike(line('A B', 'comma', 'B A'), line('C D', 'comma', 'D C'))).toBe(true);
  expect(alike(line('A B', 'columns', 'B A'), line('7', 'columns'))).toBe(false);
  expect(alike(line('Sam', 'repeated'), line('Jo', 'repeated'))).toBe(false);
});
