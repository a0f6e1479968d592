// SET's cards, under Tercet's codes.

export const DECK = ['123', 'rgp', 'fhe', 'ods'].reduce(
  (codes, values) => codes.flatMap((code) => [...values].map((value) => code + value)),
  [''],
);

export function isSet(a, b, c) {
  for (let i = 0; i < 4; i++) {
    if (a[i] === b[i] ? a[i] !== c[i] : a[i] === c[i] || b[i] === c[i]) return false;
  }
  return true;
}

export function findSet(board) {
  const cards = board.filter(Boolean);
  for (let i = 0; i < cards.length; i++)
    for (let j = i + 1; j < cards.length; j++)
      for (let k = j + 1; k < cards.length; k++)
        if (isSet(cards[i], cards[j], cards[k])) return [cards[i], cards[j], cards[k]];
  return null;
}
