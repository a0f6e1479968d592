// Quiddler's refusals, in a player's words.
import { plural } from '../../app/languages/words';
import type { Wordings } from '../../app/refusals/refusal';
import { explained } from './dictionary/rulings';

const turns: Wordings = {
  not_your_turn: 'It is not your turn.',
  draw_first: 'Draw a card first.',
  already_drawn: 'You have drawn already. Now discard a card.',
  card_not_held: ({ cards }) => ({ cards, text: 'No longer in your hand.' }),
  cards_left_over: ({ cards }) => ({
    cards,
    text: 'Left over. To go out, use all your cards but one.',
  }),
  no_first_turn_out: 'At this table, nobody may go out on their first turn of a round.',
  words_already_laid: 'Your words for this round are on the table.',
  draft_changed: 'Your cards have been rearranged in another tab.',
  round_over: 'This round is over.',
  round_not_over: 'This round is still being played.',
  already_dealt: 'The cards are dealt. You can watch, or take over a bot’s seat.',
};

const words: Wordings = {
  not_a_word: ({ word, reason, grounds }) =>
    [`“${word}” does not count.`, explained({ reason, grounds })].join(' '),
  rude: ({ word }) => `“${word}” is not allowed at a family table.`,
  banned_word: ({ word }) => `“${word}” is banned at this table.`,
  one_card: 'A word needs at least two cards.',
  no_look_up_on_turn: 'You can look words up when it is not your turn.',
  word_counts_already: ({ word }) => `“${word}” counts already.`,
  request_open: ({ word }) => `The table is still deciding on “${word}”.`,
  word_denied: ({ word }) => `The table has said no to “${word}” in this round.`,
  no_asking: 'At this table, only the dictionary decides.',
  nobody_to_ask: 'There is no other person here to ask.',
  too_many_allowed_words: ({ count }) =>
    plural(count, 'A table can allow at most # word.', 'A table can allow at most # words.'),
  no_request: 'That word has been decided already.',
  answer_not_awaited: 'The table is not waiting for your answer.',
};

const challenges: Wordings = {
  no_asking_with_challenges: 'With challenges, words are laid unchecked: there is nothing to ask.',
  no_look_up_with_challenges: 'With challenges, the dictionary is shut until the round is scored.',
  no_hints_with_challenges: 'With challenges, there are no hints.',
  not_time_to_challenge: 'Words can only be challenged just after the last turns.',
  own_word: 'You cannot challenge your own word.',
  no_such_word: 'That word is no longer on the table.',
  already_challenged: 'That word has been challenged already.',
};

const solitaire: Wordings = {
  column_empty: 'That column is empty.',
  column_not_empty: 'A card can only move to an empty column.',
  column_repeated: 'A word can use each top card only once.',
  no_shifts_in_daily: 'In the daily puzzle, cards stay in their columns.',
  nothing_to_undo: 'There is nothing to undo.',
};

const tools: Wordings = {
  hand_empty: 'There are no cards in this hand.',
  hand_too_large: ({ count }) =>
    plural(count, 'A hand has at most # card.', 'A hand has at most # cards.'),
  ambiguous_hand: ({ text }) => `“${text}” can be read in two ways. Put spaces between the cards.`,
  bad_challenger: 'A word can be challenged by one other player.',
  challenges_off: 'To challenge a word, switch on “Challenges” in the house rules.',
};

const houseRules: Wordings = {
  days_have_no_clock: 'A game over days has no turn clock.',
  solitaire_has_no_turns: 'Solitaire has no rivals, so it has no challenges and no pace.',
  winnable_needs_solitaire: 'Only a solitaire can choose deals that can be won.',
  no_host_list: 'This server has no word list of its own now. Reload the page.',
  daily_has_no_host_list: 'The daily puzzle cannot use the host’s word list.',
  daily_is_solitaire: 'The daily puzzle is a solitaire.',
};

export default { ...turns, ...words, ...challenges, ...solitaire, ...tools, ...houseRules };
