import { expect, test } from 'vitest';
import type { Table } from '../../app/types';
import { wholeTables, patched, type Patch } from './patch';

const tableWith = (view: object | null) => ({ seq: 1, now: 10, title: 'Ours', view }) as Table;
const patchOf = (some: Partial<Patch>): Patch => ({
  type: 'patch',
  table: { seq: 5, now: 11 },
  view: {},
  tails: {},
  ...some,
});

test('changed fields are replaced, even by null, and the others stay', () => {
  const old = tableWith({ deck: 69, caller: 1, scores: [0, 0] });
  expect(patched(old, patchOf({ view: { deck: 66, caller: null } }))).toEqual({
    seq: 5,
    now: 11,
    title: 'Ours',
    view: { deck: 66, caller: null, scores: [0, 0] },
  });
});

test.each([
  ['grows', 2, ['c'], ['a', 'b', 'c']],
  ['changes its last item', 1, ['x'], ['a', 'x']],
  ['shrinks', 1, [], ['a']],
  ['starts again', 0, ['x'], ['x']],
])('a list %s', (_, keep, items, pile) => {
  const patch = patchOf({ tails: { pile: [keep, items] } });
  expect(patched(tableWith({ pile: ['a', 'b'] }), patch).view).toEqual({ pile });
});

test('a waiting table still has no view', () => {
  expect(patched(tableWith(null), patchOf({})).view).toBeNull();
});

test('the old table is left as it was', () => {
  const old = tableWith({ deck: 9, pile: ['a'] });
  patched(old, patchOf({ view: { deck: 8 }, tails: { pile: [1, ['b']] } }));
  expect(old).toEqual(tableWith({ deck: 9, pile: ['a'] }));
});

const tableFrame = (seq: number, log: string[]) => ({
  type: 'table',
  table: { seq, view: { log } },
});
const patchFrame = (seq: number, keep: number, items: string[]) => ({
  type: 'patch',
  table: { seq },
  view: {},
  tails: { log: [keep, items] },
});

test('each patch builds on the table or patch before it', () => {
  const whole = wholeTables() as (frame: object) => object;
  [tableFrame(1, ['a']), patchFrame(2, 1, ['b']), { type: 'pong', now: 0 }].forEach(whole);
  expect(whole(patchFrame(7, 2, ['c']))).toEqual(tableFrame(7, ['a', 'b', 'c']));
  whole(tableFrame(8, ['x']));
  expect(whole(patchFrame(9, 1, ['y']))).toEqual(tableFrame(9, ['x', 'y']));
});
