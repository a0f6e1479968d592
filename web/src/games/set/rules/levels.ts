/** The puzzle's levels, easiest first. */
export const LEVELS = [
  {
    id: 'third-card',
    name: 'Complete the set',
    about: 'Two cards are given',
    options: { third_card: true },
  },
  {
    id: 'four-sets',
    name: 'Four sets',
    about: 'Among nine solid cards',
    options: { four_sets: true },
  },
  { id: 'six-sets', name: 'Six sets', about: 'Among twelve cards', options: { six_sets: true } },
].map((level) => ({ ...level, onPaper: `/tools/set/worksheets?level=${level.id}` }));
