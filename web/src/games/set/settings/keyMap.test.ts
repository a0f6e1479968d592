import { expect, test } from 'vitest';
import { actionKey, assign, cardJobs, savedByPlace, type BoardShape, type OwnKeys } from './keyMap';

const WIDE = { wide: true, across: 3 };
const TALL = { wide: false, across: 3 };
const MEGA_WIDE = { wide: true, across: 4 };
const MEGA_TALL = { wide: false, across: 4 };
const SHAPES = [WIDE, TALL, MEGA_WIDE, MEGA_TALL];

const keysOn = (shape: BoardShape, own: OwnKeys) => cardJobs(own, shape).map(({ key }) => key);

test('a chosen key keeps its place on the screen on every board', () => {
  const secondInTopRow = cardJobs({}, WIDE)[3]!;
  expect(secondInTopRow.label).toBe('Row 1, card 2');
  const { keys } = assign({}, secondInTopRow.id, 'KeyO', WIDE);
  expect(SHAPES.map((shape) => keysOn(shape, keys).indexOf('KeyO'))).toEqual([3, 1, 4, 1]);
});

test('taking a key says whose it was', () => {
  const { keys, takenFrom } = assign({}, '1,1', 'KeyL', WIDE);
  expect(takenFrom).toEqual(['No set']);
  expect(actionKey(keys, 'noSet')).toBe('');
  expect(assign(keys, 'noSet', 'KeyL', WIDE).takenFrom).toEqual(['Row 1, card 1']);
  expect(assign({}, '1,1', 'KeyQ', WIDE).takenFrom).toEqual([]);
});

test('no key ever picks two cards, or a card and “no set”', () => {
  let own: OwnKeys = {};
  for (const [turn, letter] of [...'QALWQSLZEAXQ'].entries()) {
    own = assign(own, cardJobs(own, WIDE)[(turn * 5) % 12]!.id, `Key${letter}`, WIDE).keys;
    for (const shape of SHAPES) {
      const keys = [...keysOn(shape, own), actionKey(own, 'noSet')].filter(Boolean);
      expect(new Set(keys).size).toBe(keys.length);
    }
  }
});

test('the restart key can be moved or switched off', () => {
  expect(actionKey({}, 'restart')).toBe('KeyP');
  expect(actionKey(assign({}, 'restart', 'F2', WIDE).keys, 'restart')).toBe('F2');
  expect(actionKey({ restart: '' }, 'restart')).toBe('');
});

test.each([WIDE, TALL])('keys saved by position pick the same cards as before', (shape) => {
  const own = savedByPlace({ 1: 'KeyO', 11: 'KeyI', noSet: 'KeyK' }, shape.wide);
  expect([keysOn(shape, own)[1], keysOn(shape, own)[11]]).toEqual(['KeyO', 'KeyI']);
  expect(actionKey(own, 'noSet')).toBe('KeyK');
  expect(savedByPlace(own, !shape.wide)).toEqual(own);
});
