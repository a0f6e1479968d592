import { expect, test } from 'vitest';
import { whyAhead } from './rows';

const ann = { rivals_points: 13 / 3, wins: 2, score: 9, seconds: 61.5 };
const ben = { name: 'Ben', rivals_points: 4, wins: 1, score: -2, seconds: null };

test.each([
  [null, ''],
  ['knockout', 'Above Ben: got further in the knockout'],
  ['rivals_points', 'Above Ben: met stronger rivals (4.33 to 4)'],
  ['wins', 'Above Ben: more wins (2 to 1)'],
  ['score', 'Above Ben: higher total score (9 to −2)'],
  ['seconds', 'Above Ben: faster (1:01.50 to no time)'],
])('the tie-break %s is explained', (ahead_on, sentence) => {
  expect(whyAhead({ ...ann, ahead_on } as never, ben as never)).toBe(sentence);
});
