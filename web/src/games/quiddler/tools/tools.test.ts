import { expect, test } from 'vitest';
import { asCsv } from './csv';
import { doubtsAbout } from './doubts';
import { blankSheet, reconciled, type Round, type Sheet } from './sheet';
import { cardsIn, runsIn, type Reading } from './typedCards';

const read = (text: string, as: Reading) => cardsIn(runsIn({ text, chosen: {} }, as));

function sheetOf(hands: Record<string, string>): Sheet {
  const lines = Object.values(hands).map((cards) => ({
    ...{ words: [[...cards]], struck: [], unused: [], cards: 0, bonus: 0, lost: 0, score: 0 },
  }));
  const round = { entries: lines.map(() => ({})), score: { lines } } as unknown as Round;
  const rules = { rounds: 8, allowed_words: [] };
  return { names: Object.keys(hands), rounds: [round], rules, starts: {} } as unknown as Sheet;
}

test.each(['c-a-t-x', 'C, A, T, X.', 'c+a+t+x', 'cat – x', '["c", "a", "t", "x"]'])(
  '%s is four cards',
  (text) => expect(read(text, 'cards')?.flat()).toEqual([...'catx']),
);

test('hyphens in a word say which cards it has', () => {
  expect(read('qu-i-t t-h-e', 'words')).toEqual([
    ['qu', 'i', 't'],
    ['t', 'h', 'e'],
  ]);
});

test.each(['none', 'None.', ' - ', '—', '0', 'nothing'])('%s is no leftovers', (text) =>
  expect(read(text, 'leftovers')).toEqual([]),
);

test('none is still a word, and its cards can be left', () => {
  expect(read('none', 'words')).toEqual([[...'none']]);
  expect(read('n o n e', 'leftovers')?.flat()).toEqual([...'none']);
});

test('double cards are asked about one at a time', () => {
  const typed = { text: 'thinkerqus', chosen: {} as Record<string, string[]> };
  for (const answer of [['th'], ['i', 'n'], ['er'], ['q', 'u']]) {
    const { key, question } = runsIn(typed, 'cards')[0]!;
    expect(question!.double).toBe(answer.join(''));
    typed.chosen[key] = [...question!.before, ...answer];
  }
  expect(runsIn(typed, 'cards')[0]!.cards!.join(' ')).toBe('th i n k er q u s');
});

test('copies of a card are counted across the players', () => {
  const sheet = sheetOf({ Ann: 'zap', Ben: 'cat', Cy: 'zoo', Di: 'zips' });
  expect(doubtsAbout(sheet, sheet.rounds[0]!, 0)).toEqual([
    { seats: [3], text: 'Di has 4 cards, not 3.' },
    { seats: [0, 2, 3], text: 'There are 3 Z cards, and the deck has 2.' },
  ]);
});

test('names stay text in a spreadsheet, in notes too', () => {
  const csv = asCsv(sheetOf({ '=A1': 'at', '007': 'cat', 'A "B", C': 'dog' }));
  for (const cell of [`"'=A1"`, `"'=A1 has 2 cards, not 3."`, `"'007"`, `"A ""B"", C"`]) {
    expect(csv).toContain(cell);
  }
});

/** One letter for each round, and then after a space what is being typed. A dash is no sheet. */
function played(text: string): Sheet | null {
  const [rounds = '', typing = ''] = text.split(' ');
  const scored = [...rounds].map((word) => ({ excused: [word] }) as Round);
  return text === '-' ? null : { ...blankSheet(), rounds: scored, names: [typing] };
}

test.each([
  ['only the other device has played on', 'a', 'a', 'abc', 'theirs'],
  ['only this one has', 'a', 'ab', 'a', 'mine'],
  ['the answer to an earlier save was lost', '-', 'ab q', 'a', 'mine'],
  ['a round was corrected here while they typed', 'ab', 'ax', 'ab q', 'mine'],
  ['each has scored a different round', 'a', 'ab', 'ax', 'both'],
  ['they have played on while this one typed', 'a', 'a q', 'abc', 'both'],
  ['it was deleted there', 'a', 'a', '-', 'theirs'],
  ['it was deleted there, and played on here', 'a', 'ab', '-', 'mine'],
  ['it was deleted here, and played on there', 'a', '-', 'ab', 'theirs'],
])('no round is lost when %s', (_, base, mine, theirs, kept) => {
  expect(reconciled(played(base), played(mine), played(theirs))).toBe(kept);
});
