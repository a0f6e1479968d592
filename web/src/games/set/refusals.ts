// SET's refusals, in a player's words.
import { plural } from '../../app/languages/words';
import type { Wordings } from '../../app/refusals/refusal';

const NOT_A_SET: Record<string, string> = {
  number: 'Not a set: the number is neither all alike nor all different.',
  colour: 'Not a set: the colour is neither all alike nor all different.',
  shading: 'Not a set: the shading is neither all alike nor all different.',
  shape: 'Not a set: the shape is neither all alike nor all different.',
  border: 'Not a set: the border is neither all alike nor all different.',
};

const claims: Wordings = {
  card_gone: ({ cards }) => ({
    cards,
    text: plural(cards.length, 'Too late: this has just gone.', 'Too late: these have just gone.'),
  }),
  not_a_set: ({ feature }) => NOT_A_SET[feature]!,
  card_not_on_board: ({ cards }) => ({ cards, text: 'No longer on the board.' }),
  card_not_in_deck: ({ cards }) => ({ cards, text: 'Not in this game’s deck.' }),
  card_repeated: ({ cards }) => ({ cards, text: 'The deck has only one of this card.' }),
  already_found: ({ cards }) => ({ cards, text: 'That one has been found already.' }),
  already_tried: ({ cards }) => ({ cards, text: 'You have tried this card already.' }),
  chain_not_used: ({ cards, count }) => ({ cards, text: `Use exactly ${count} of these.` }),
  claim_size: ({ count }) => plural(count, 'Pick # card.', 'Pick # cards.'),
  locked_out: ({ until }) =>
    until ? 'You’re locked out for a moment.' : 'You’re locked out until someone else takes a set.',
  deal_over: 'Too late: this deal is over.',
  deal_not_over: 'This deal is still being played.',
  no_set_to_hint: 'There is no set on the board.',
};

const callsAndVotes: Wordings = {
  call_first: 'Call “SET” first, then pick your cards.',
  rival_called: 'Too late: someone else has called “SET”.',
  already_called: 'You have called already. Now pick your cards.',
  no_calling: 'There is no calling at this table. Just pick your cards.',
  vote_during_call: 'Wait until the call is over.',
  board_full: 'The board is full, and there is a set on it. Keep looking!',
};

const memory: Wordings = {
  cards_face_down: 'The cards lie face down. Turn them up one by one.',
  cards_face_up: 'The cards are face up already.',
  no_such_position: 'There is no card there.',
  position_empty: 'Too late: that card has just gone.',
  already_turned_up: 'You have turned that card up already.',
  too_many_turned_up: ({ count }) =>
    plural(count, 'You can turn up only # card.', 'You can turn up only # cards.'),
  no_votes: 'Memory deals no extra cards. It ends when no set is left.',
};

const houseRules: Wordings = {
  call_needs_penalty: 'Calling “SET” first needs a penalty, so a mistake cannot be free.',
  lockout_time_needs_lockout: 'A lockout can only be timed when a mistake locks you out.',
  solitaire_is_one_deal: 'Solitaire is a single deal, so it cannot be a longer game.',
  solitaire_needs_extra_cards:
    'Solitaire is about asking for more cards, and this mode deals none.',
  memory_has_no_penalty: 'A miss in Memory costs nothing, so it has no calling and no penalty.',
  puzzle_has_fixed_rules: 'A puzzle has fixed rules, so house rules cannot change it.',
};

const photos: Wordings = {
  not_a_picture: 'That file is not a photo that can be read. JPEG, PNG, WebP and HEIC all work.',
  photo_damaged: 'That photo is cut short or damaged. Take another.',
};

export default { ...claims, ...callsAndVotes, ...memory, ...houseRules, ...photos };
