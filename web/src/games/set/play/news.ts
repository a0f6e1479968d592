import type { Sound } from '../../../app/browser/sounds';
import { listed, sentences } from '../../../app/format';
import { whyNotASet } from '../cards/flaws';
import { MODES } from '../rules/modes';
import type { Live, View } from '../types';

export interface News {
  text: string;
  cards?: string[];
  bad?: boolean;
  sound?: Sound;
  /** The seat that took a set or slipped. */
  seat?: number;
}

/** Who had no say in the latest extra cards, or in a deal's end or start. Empty if all had. */
export function passedOver(live: Live): string {
  const names = listed(live.table.view.went_on_without.map((seat) => live.namedInSentence(seat)));
  return names && `The table went on without ${names}.`;
}

/** The most telling thing that has happened between two views. */
export function newsBetween(before: View, live: Live): News | undefined {
  const { view, options, seats } = live.table;
  const { mistake } = view;
  const { missed, took } = MODES[options.mode].pattern;
  const take = view.log.length > before.log.length ? view.log.at(-1) : undefined;
  const moreCards = view.deck < before.deck && view.board_cause;

  if (view.phase === 'over' && before.phase !== 'over') {
    return { text: 'The game is over.', sound: 'finish' };
  }
  if (view.deal > before.deal) {
    return {
      text: sentences(`Deal ${view.deal} of ${view.deals}.`, passedOver(live)),
      sound: 'deal',
    };
  }
  if (mistake && mistake.at !== before.mistake?.at) {
    const who = live.nameOf(mistake.seat);
    const own = live.own.includes(mistake.seat);
    const cost = mistake.points_lost ? ' (−1)' : '';
    const isYou = live.isYou(mistake.seat);
    const slip = own && !live.shared ? missed : `${who} slipped`;
    const late = isYou ? 'You ran out of time' : `${who} ran out of time`;
    const text = mistake.cards.length
      ? `${slip}${cost}: ${whyNotASet(mistake.cards, mistake.broken)}.`
      : `${late}${cost}.`;
    const sound = own ? 'mistake' : undefined;
    return { text, cards: mistake.cards, bad: true, sound, seat: mistake.seat };
  }
  if (take) {
    const text = sentences(
      took(live.isYou(take.seat) ? null : live.nameOf(take.seat)),
      moreCards === 'no_set' && 'None was left: extra cards.',
      moreCards === 'solved' && 'That was the last: a new board.',
    );
    // Whoever took them knows the cards, and is already looking for the next.
    const cards = live.isYou(take.seat) ? undefined : take.cards;
    const sound = live.own.includes(take.seat) ? 'take' : 'rival';
    return { text, cards, sound, seat: take.seat };
  }
  if (moreCards === 'vote') {
    const agreed = seats.length > 1 && !passedOver(live);
    const why = agreed
      ? 'Everyone agreed: three more cards.'
      : sentences(passedOver(live), 'Three more cards.');
    return { text: options.solitaire ? 'Three more cards, and a penalty.' : why, sound: 'deal' };
  }
  if (view.caller !== null && view.caller !== before.caller) return { text: '', sound: 'call' };
}
