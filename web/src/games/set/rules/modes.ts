// What the page needs to know of each mode. The server judges the claims.
import type { Options } from '../types';

export interface Pattern {
  size: number;
  /** "a set", "an ultra". */
  hinted: string;
  missed: string;
  /** Null is the reader. */
  took(name: string | null): string;
  task: string;
}

export interface Mode {
  about: string;
  pattern: Pattern;
  /** Rows of cards. One marked * is used twice, and one marked ~ need not be on the board. */
  picture: string[];
  /** Cards in a line of the board. */
  across?: number;
  chain?: number;
  cardsStay?: boolean;
  faceDown?: boolean;
}

export const SET: Pattern = {
  size: 3,
  hinted: 'Hint: the marked cards are in a set.',
  missed: 'Not a set',
  took: (name) => (name === null ? 'You took a set.' : `${name} took a set.`),
  task: 'Pick three cards. Each feature must be all the same or all different.',
};
const ULTRA: Pattern = {
  size: 4,
  hinted: 'Hint: the marked cards are in an ultra.',
  missed: 'Not an ultra',
  took: (name) => (name === null ? 'You took an ultra.' : `${name} took an ultra.`),
  task: 'Pick two pairs that the same fifth card would complete.',
};
const GHOST: Pattern = {
  size: 6,
  hinted: 'Hint: the marked cards are in a ghost.',
  missed: 'Not a ghost',
  took: (name) => (name === null ? 'You took a ghost.' : `${name} took a ghost.`),
  task: 'Pick three pairs whose missing cards would make a set.',
};
const FOUR: Pattern = {
  size: 4,
  hinted: 'Hint: the marked cards are in a four.',
  missed: 'Not a four',
  took: (name) => (name === null ? 'You took a four.' : `${name} took a four.`),
  task: 'Pick four cards. Each feature must be all the same, all different or two pairs.',
};

const ultra: Mode = {
  about: 'Find two pairs that the same fifth card would complete. It need not be on the board.',
  pattern: ULTRA,
  picture: ['1rho 3pho ~2gho', '2gfd 2ges ~2gho'],
};
const easyFour: Mode = {
  about: 'Four solid cards on which each feature is all the same, all different or two pairs.',
  pattern: FOUR,
  picture: ['1rfo 1gfd 4pfs 4yft'],
};
const STAY = 'The cards stay until every one is found, and then a new board is dealt.';

export const MODES: Record<Options['mode'], Mode> = {
  classic: {
    about: 'All 81 cards.',
    pattern: SET,
    picture: ['1rfs 2ghd 3peo'],
  },
  easy: {
    about: 'Only the 27 solid cards.',
    pattern: SET,
    picture: ['1rfs 2gfd 3pfo'],
  },
  chain: {
    about: 'Each set uses exactly one card of the set before it, which stays in view.',
    pattern: SET,
    picture: ['1rfs 2ghd *3peo', '*3peo 3ped 3pes'],
    chain: 1,
  },
  shuffle: {
    about: 'After each set, all the cards change places.',
    pattern: SET,
    picture: ['1rfs 2ghd 3peo 2rfo', '3peo 2rfo 1rfs 2ghd'],
  },
  puzzle: {
    about: `A card can be in several sets. ${STAY}`,
    pattern: SET,
    picture: ['*1rfo 2rfo 3rfo', '*1rfo 1ghd 1pes'],
    cardsStay: true,
  },
  memory: {
    about: 'The cards lie face down. Turn up three: a set is yours, and a miss costs nothing.',
    pattern: SET,
    picture: ['? 1rfs ? ?', '2ghd ? ? 3peo'],
    faceDown: true,
  },
  mega: {
    about: 'The border is a fifth feature, which makes 243 cards.',
    pattern: SET,
    picture: ['1rfsn 2ghdl 3peot'],
    across: 4,
  },
  ultra,
  ultra9: { ...ultra, about: `On a board of nine. ${ultra.about}` },
  'ultra-chain': {
    about: `${ultra.about} Each ultra uses exactly two cards of the one before it.`,
    pattern: ULTRA,
    picture: ['1rho 3pho *2gfd *2ges', '*2gfd *2ges 1gho 3gho'],
    across: 4,
    chain: 2,
  },
  'ultra9-puzzle': {
    ...ultra,
    about: `${ultra.about} ${STAY}`,
    cardsStay: true,
  },
  ghost: {
    about: 'Find three pairs whose three missing cards would make a set.',
    pattern: GHOST,
    picture: ['2rfs 3rfs ~1rfs', '2rhd 2phd ~2ghd', '3pfd 3phs ~3peo'],
  },
  four: {
    about:
      'Every feature has four values. Find four cards on which each is all the same, all different or two pairs.',
    pattern: FOUR,
    picture: ['1rfo 2gfo 3ptt 4ytt'],
  },
  'four-easy': easyFour,
  'four-easy-chain': {
    about: `${easyFour.about} Each four uses exactly two cards of the one before it.`,
    pattern: FOUR,
    picture: ['1rfo 1gfd *4pfs *4yft', '*4pfs *4yft 2pft 2yfs'],
    across: 4,
    chain: 2,
  },
  'four-easy-puzzle': {
    ...easyFour,
    about: `${easyFour.about} ${STAY}`,
    cardsStay: true,
  },
};

/** Whether cards are added to a board that holds no set. */
export function hasExtraCards(mode: Options['mode']): boolean {
  return !MODES[mode].faceDown && !MODES[mode].cardsStay;
}

/** The mode, without the house rules that it cannot have. */
export function switchTo(mode: Options['mode'], options: Options): Partial<Options> {
  return {
    mode,
    ...(!hasExtraCards(mode) && options.solitaire && { solitaire: false, auto_deal: true }),
    ...(MODES[mode].faceDown && { call: false, mistake: 'lockout', lockout_seconds: null }),
  };
}
