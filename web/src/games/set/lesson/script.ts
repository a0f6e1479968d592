// The lesson's cards and words.

export const PAIRS = [
  {
    title: 'Complete the set',
    task: 'In a set, each of four features is all the same or all different. Tap the card that goes with these two.',
    pair: ['1rfo', '2rfo'],
    choices: ['3gfo', '3rfo', '3rfd'],
    praise: 'A set! The numbers are all different, and everything else is all the same.',
  },
  {
    title: 'Now a harder pair',
    task: 'Take one feature at a time. Where these two differ, the third card must differ from both.',
    pair: ['1ged', '2phd'],
    choices: ['3rhd', '3pfd', '3rfd'],
    praise: 'Yes! Any two cards have exactly one card that completes them.',
  },
];

export const SPOILT = {
  title: 'Why is this no set?',
  task: 'Two alike and one different spoils a set. Tap the feature that does that here.',
  cards: ['2rfs', '2ghs', '2phs'],
};

export const SEARCH = {
  title: 'Find a set',
  task: 'Tap three cards. These are all solid, so look only at number, colour and shape.',
  board: ['1rfo', '2gfd', '3pfo', '2rfs', '1gfs', '3gfo', '1pfd', '3rfd', '2pfs'],
  /** The one that help leads to. Any other counts as well. */
  set: ['1rfo', '2rfs', '3rfd'],
};

const END = {
  title: 'You found a set!',
  task: 'That is the whole game. There are no turns: whoever sees a set first takes it.',
};

export const STEPS = [...PAIRS, SPOILT, SEARCH, END];
