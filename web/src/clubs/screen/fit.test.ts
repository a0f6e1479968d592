import { expect, test } from 'vitest';
import { fit, GAP } from './fit';

const room = { width: 68, height: 28 };
const item = { width: 17, height: 2 };

test('any number of members has a place each, inside the screen', () => {
  for (let count = 1; count <= 200; count++) {
    const { scale, columns, rows, perPage, pages } = fit(count, item, room);
    expect(perPage * pages).toBeGreaterThanOrEqual(count);
    expect(columns * rows).toBeGreaterThanOrEqual(perPage);
    expect(columns * (item.width * scale + GAP) - GAP).toBeLessThanOrEqual(room.width);
    expect(rows * (item.height * scale + GAP) - GAP).toBeLessThanOrEqual(room.height);
  }
});

test('a class fits on one page, and 200 take turns', () => {
  expect([24, 200].map((count) => fit(count, item, room).pages)).toEqual([1, 4]);
});
