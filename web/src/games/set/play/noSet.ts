// What saying "no set" will do, in the words that a player sees first.
import { plural } from '../../../app/languages/words';
import type { Live } from '../types';

/** For the button. Empty if it only asks for free cards. */
export function priceOfNoSet(live: Live): string {
  const { view, options } = live.table;
  if (!view.deck) return view.deal < view.deals ? 'Ends the deal' : 'Ends the game';
  return options.solitaire ? 'Costs a penalty' : '';
}

/** The question to ask first, if this vote is the last that a person needs to give. */
export function questionBeforeNoSet(live: Live) {
  const { view, options, seats } = live.table;
  const awaited = seats.some(
    ({ present, bot, left }, seat) =>
      present && !bot && !left && !view.votes[seat] && !live.own.includes(seat),
  );
  if (view.deck || awaited) return null;
  const outcome =
    options.solitaire && view.penalties
      ? plural(view.penalties, 'You would lose by # penalty.', 'You would lose by # penalties.')
      : seats.length === 1
        ? 'A time is a record only if no set is left.'
        : 'The scores stand as they are.';
  return {
    title: view.deal < view.deals ? 'End the deal?' : 'End the game?',
    cost: `The deck is empty, so there are no more cards to deal. ${outcome}`,
    confirm: 'End it',
    cancel: 'Keep looking',
  };
}
