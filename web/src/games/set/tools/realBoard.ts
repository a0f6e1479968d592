import { counted } from '../../../app/format';
import { host } from '../../../app/host';

export interface RealBoard {
  cards: string[];
  /** Read from a photo, perhaps wrongly, and not yet checked. */
  doubtful: string[];
  /** A name for each thing in a photo that looks like a card, and has not been tapped in. */
  unread: string[];
}

export function without({ cards, doubtful, unread }: RealBoard, gone: string[]): RealBoard {
  const stays = (card: string) => !gone.includes(card);
  return {
    cards: cards.filter(stays),
    doubtful: doubtful.filter(stays),
    unread: unread.filter(stays),
  };
}

/** In place of an unread one, if that is named. */
export function added(board: RealBoard, card: string, unread?: string): RealBoard {
  return { ...without(board, unread ? [unread] : []), cards: [...board.cards, card] };
}

/** A card that is on the board already must be misread there too, so the two change places. */
export function corrected(board: RealBoard, wrong: string, right: string): RealBoard {
  const swapped = wrong !== right && board.cards.includes(right);
  return {
    ...board,
    cards: board.cards.map((card) => (card === wrong ? right : card === right ? wrong : card)),
    doubtful: [...without(board, [wrong, right]).doubtful, ...(swapped ? [wrong] : [])],
  };
}

const marked = (unsure: string[]) => `the ${unsure.length > 1 ? 'cards' : 'card'} marked “?”`;
const unsureOf = ({ doubtful, unread }: RealBoard) => [...doubtful, ...unread];

export function instruction(board: RealBoard, hasPhoto: boolean): string {
  const [{ cards, unread }, unsure] = [board, unsureOf(board)];
  const count = counted(cards.length, 'card') + (unread.length ? `, ${unread.length} unread` : '');
  if (unsure.length) return `${count}. Tap ${marked(unsure)} to check.`;
  if (!cards.length && host.device) return 'Tap in the cards that lie on your table.';
  if (!cards.length) return 'Or tap in the cards that lie on your table.';
  return `${count}. Tap one to ${hasPhoto ? 'correct it' : 'take it off'}.`;
}

/** Nothing that rests on a doubtful or unread card is told as certain. */
export function whetherASet(board: RealBoard, sets: string[][]): string {
  const [{ cards, doubtful }, unsure] = [board, unsureOf(board)];
  if (sets.some((set) => !set.some((card) => doubtful.includes(card))))
    return 'Yes, there is a set.';
  if (sets.length) return `Probably, but check ${marked(unsure)}.`;
  if (unsure.length) return `Not sure. Check ${marked(unsure)} first.`;
  // A card on the table may have been left out, so the count is told.
  return `No set among these ${cards.length} cards.`;
}

export function howManySets(board: RealBoard, sets: string[][]): string {
  const [count, unsure] = [counted(sets.length, 'set'), unsureOf(board)];
  if (!unsure.length) return `There ${sets.length > 1 ? 'are' : 'is'} ${count}.`;
  return `${board.doubtful.length ? 'Probably' : 'At least'} ${count}. Check ${marked(unsure)}.`;
}
