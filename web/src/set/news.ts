import type { Sound } from '../app/sounds';
import { whyNotASet } from './cards';
import type { Live, View } from './types';

export interface News {
  text: string;
  cards?: string[];
  bad?: boolean;
  sound?: Sound;
}

/** The most telling thing that has happened between two views. */
export function newsBetween(before: View, live: Live): News | undefined {
  const { view, you, options, seats } = live.table;
  const { mistake } = view;
  const take = view.log.length > before.log.length ? view.log.at(-1) : undefined;
  const moreCards = view.deck < before.deck && view.board_cause;

  if (view.phase === 'over' && before.phase !== 'over') {
    return { text: 'The game is over.', sound: 'finish' };
  }
  if (mistake && mistake.at !== before.mistake?.at) {
    const who = live.nameOf(mistake.seat);
    const own = mistake.seat === you;
    const cost = mistake.points_lost ? ' (−1)' : '';
    const text = mistake.cards.length
      ? `${own ? 'Not a set' : `${who} slipped`}${cost}: the ${whyNotASet(mistake.cards, mistake.broken)}.`
      : `${who} ran out of time${cost}.`;
    return { text, cards: mistake.cards, bad: true, sound: own ? 'mistake' : undefined };
  }
  if (take) {
    const extra = moreCards === 'no_set' ? ' None was left: extra cards.' : '';
    const text = `${live.nameOf(take.seat)} took a set.${extra}`;
    return { text, cards: take.cards, sound: take.seat === you ? 'take' : 'rival' };
  }
  if (moreCards === 'vote') {
    const why = seats.length > 1 ? 'Everyone agreed: three more cards.' : 'Three more cards.';
    return { text: options.solitaire ? 'Three more cards, and a penalty.' : why, sound: 'deal' };
  }
  if (view.caller !== null && view.caller !== before.caller) return { text: '', sound: 'call' };
  if (view.deal > before.deal)
    return { text: `Deal ${view.deal} of ${view.deals}.`, sound: 'deal' };
}
