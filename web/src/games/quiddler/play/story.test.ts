import { expect, test } from 'vitest';
import { bestWord, turningPoint } from './story';

const youWin = (scores: number[]) => ({
  table: { result: { scores, winners: [0] }, ranked_last: [], seats: [{ player: 'you' }] },
  isYou: (seat: number) => !seat,
  nameOf: () => 'Ben',
});

test.each([
  ['10:22 30:5', 'You were 12 points behind going into the last round.'],
  ['20:10 0:11 9:2 5:5', 'From 1 point behind, you took the lead for good in round 3.'],
  ['10:10 9:2', 'It was level at the top going into the last round.'],
  ['20:10 5:9', null],
  ['20:10', null],
])('the turning point of %s', (rounds, told) => {
  const sheet = rounds.split(' ').map((round) => ({
    lines: round.split(':').map((score) => ({ words: [], score: Number(score) })),
  }));
  const totals = [0, 1].map((seat) =>
    sheet.reduce((sum, { lines }) => sum + lines[seat]!.score, 0),
  );
  expect(turningPoint(sheet, youWin(totals))).toBe(told);
});

test('the best word is the dearest of any round, not the longest', () => {
  const sheet = ['zo', 'tease'].map((word) => ({ lines: [{ words: [[...word]], score: 0 }] }));
  expect(bestWord(sheet, youWin([0]))?.cards).toEqual(['z', 'o']);
});
