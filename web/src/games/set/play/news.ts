import type { Sound } from '../../../app/device/sounds';
import { listed } from '../../../app/format';
import { whyNotASet } from '../cards/cards';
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
  return names && `The table went on without ${names}`;
}

/** The most telling thing that has happened between two views. */
export function newsBetween(before: View, live: Live): News | undefined {
  const { view, options, seats } = live.table;
  const { mistake } = view;
  const { called } = MODES[options.mode].pattern;
  const take = view.log.length > before.log.length ? view.log.at(-1) : undefined;
  const moreCards = view.deck < before.deck && view.board_cause;

  if (view.phase === 'over' && before.phase !== 'over') {
    return { text: 'The game is over.', sound: 'finish' };
  }
  if (view.deal > before.deal) {
    const sentences = [`Deal ${view.deal} of ${view.deals}`, passedOver(live)].filter(Boolean);
    return { text: `${sentences.join('. ')}.`, sound: 'deal' };
  }
  if (mistake && mistake.at !== before.mistake?.at) {
    const who = live.nameOf(mistake.seat);
    const own = live.own.includes(mistake.seat);
    const cost = mistake.points_lost ? ' (−1)' : '';
    const text = mistake.cards.length
      ? `${own && !live.shared ? `Not ${called}` : `${who} slipped`}${cost}: the ${whyNotASet(mistake.cards, mistake.broken)}.`
      : `${who} ran out of time${cost}.`;
    const sound = own ? 'mistake' : undefined;
    return { text, cards: mistake.cards, bad: true, sound, seat: mistake.seat };
  }
  if (take) {
    const extra =
      moreCards === 'no_set'
        ? ' None was left: extra cards.'
        : moreCards === 'solved'
          ? ' That was the last: a new board.'
          : '';
    const text = `${live.nameOf(take.seat)} took ${called}.${extra}`;
    // Whoever took them knows the cards, and is already looking for the next.
    const cards = live.isYou(take.seat) ? undefined : take.cards;
    const sound = live.own.includes(take.seat) ? 'take' : 'rival';
    return { text, cards, sound, seat: take.seat };
  }
  if (moreCards === 'vote') {
    const agreed = passedOver(live) || 'Everyone agreed';
    const why = seats.length > 1 ? `${agreed}: three more cards.` : 'Three more cards.';
    return { text: options.solitaire ? 'Three more cards, and a penalty.' : why, sound: 'deal' };
  }
  if (view.caller !== null && view.caller !== before.caller) return { text: '', sound: 'call' };
}
