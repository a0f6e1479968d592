import { expect, test } from 'vitest';
import type { SeatInfo, Table } from '../../app/types';
import { countdownShown } from './countdownShown';

const seats = ['Ann', 'Ben', 'Cat'].map((name) => ({ name }) as SeatInfo);
const shown = (own: number[], ...countdowns: Table['countdowns']) =>
  countdownShown({ seats, countdowns }, own, 'At zero, three more cards are dealt.');
const asked = (seat: number, until: number) => ({ seat, until, kind: 'still_looking' as const });
const last = (seat: number, until: number) => ({ seat, until, kind: 'last_call' as const });

test('nothing is shown while nobody is counted down', () => {
  expect(shown([0])).toBeNull();
});

test('a player sees their own countdown, even if another ends sooner', () => {
  expect(shown([2], asked(1, 10), asked(2, 15))).toEqual({
    until: 15,
    text: 'The table is waiting for you. At zero, three more cards are dealt.',
    mine: true,
    stoppable: true,
  });
});

test('a last countdown offers no button, because only the move stops it', () => {
  expect(shown([1], last(1, 10), asked(1, 15))).toMatchObject({ until: 10, stoppable: false });
});

test('the others and a big screen are told who is awaited, once each', () => {
  expect(shown([], asked(1, 10), asked(2, 12), last(1, 50))).toMatchObject({
    text: 'Waiting for Ben and Cat. At zero, three more cards are dealt.',
    mine: false,
  });
});
