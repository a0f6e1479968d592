import { expect, test } from 'vitest';
import { quickestSet, turningPoint } from './story';

/** Each letter is a set taken by you, Ben or Cat. */
function played(takers: string, times: number[] = []) {
  const log = [...takers].map((who, at) => ({
    seat: 'ybc'.indexOf(who),
    cards: [],
    time: times[at]!,
  }));
  const scores = [0, 1, 2].map((seat) => log.filter((take) => take.seat === seat).length);
  const result = { scores, winners: [scores.indexOf(Math.max(...scores))] };
  const live = {
    table: { result, ranked_last: [], seats: [{ player: 'you' }] },
    isYou: (seat: number) => !seat,
    nameOf: () => 'Ben',
  };
  return { log, live };
}

test.each([
  ['bbybyyy', 'You came back from 1–3 down.'],
  ['yyybbbb', 'Ben came back from 0–3 down.'],
  ['ybybb', 'At 2–2, the last set decided it.'],
  ['ybyyyby', 'At 1–1, you took 3 sets in a row.'],
  ['ybcbbbb', 'At 1–1, Ben took 4 sets in a row.'],
  ['ybyyby', null],
  ['yyyby', null],
  ['y', null],
])('the turning point of %s', (takers, told) => {
  const { log, live } = played(takers);
  expect(turningPoint(log, live)).toBe(told);
});

test('the first set of a later deal has no known time', () => {
  const { log, live } = played('yyy', [1, 6, 9]);
  expect(quickestSet(log, 1, live)?.seconds).toBe(1);
  expect(quickestSet(log, 2, live)?.seconds).toBe(3);
});
