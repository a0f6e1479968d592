import { expect, test } from 'vitest';
import { chosenColour } from './colours';

test('a colour chosen by day is kept at night', () => {
  const own = { light: { red: '#ff8800' }, dark: {} };
  expect(chosenColour(own, 'red', 'dark')).toBe('#ff8800');
  expect(chosenColour(own, 'green', 'dark')).toBeUndefined();
});

test('a colour that would vanish on the other theme’s cards is made to show', () => {
  const own = { light: { red: '#000000' }, dark: { green: '#ffffff' } };
  expect(chosenColour(own, 'red', 'light')).toBe('#000000');
  expect(chosenColour(own, 'red', 'dark')).toBe('#646464');
  expect(chosenColour(own, 'green', 'light')).toBe('#b9b9b9');
});

test('a choice for this theme comes first', () => {
  const own = { light: { red: '#ff8800' }, dark: { red: '#000080' } };
  expect(chosenColour(own, 'red', 'dark')).toBe('#000080');
});
