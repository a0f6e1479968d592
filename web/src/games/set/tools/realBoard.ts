import { counted } from '../../../app/format';

export interface RealBoard {
  cards: string[];
  /** Read from a photo, perhaps wrongly, and not yet checked. */
  doubtful: string[];
}

export function without({ cards, doubtful }: RealBoard, gone: string[]): RealBoard {
  const stays = (card: string) => !gone.includes(card);
  return { cards: cards.filter(stays), doubtful: doubtful.filter(stays) };
}

/** A card that is on the board already must be misread there too, so the two change places. */
export function corrected(board: RealBoard, wrong: string, right: string): RealBoard {
  const swapped = wrong !== right && board.cards.includes(right);
  return {
    cards: board.cards.map((card) => (card === wrong ? right : card === right ? wrong : card)),
    doubtful: [...without(board, [wrong, right]).doubtful, ...(swapped ? [wrong] : [])],
  };
}

const marked = (doubtful: string[]) => `the ${doubtful.length > 1 ? 'cards' : 'card'} marked “?”`;

export function instruction({ cards, doubtful }: RealBoard, hasPhoto: boolean): string {
  if (!cards.length) return 'Or tap in the cards that lie on your table.';
  const count = counted(cards.length, 'card');
  if (doubtful.length) return `${count}. Tap ${marked(doubtful)} to check.`;
  return `${count}. Tap one to ${hasPhoto ? 'correct it' : 'take it off'}.`;
}

/** Nothing that rests on a doubtful card is told as certain. */
export function whetherASet(board: RealBoard, sets: string[][], hasPhoto: boolean): string {
  const { cards, doubtful } = board;
  if (sets.some((set) => !set.some((card) => doubtful.includes(card))))
    return 'Yes, there is a set.';
  if (sets.length) return `Probably, but check ${marked(doubtful)}.`;
  if (doubtful.length) return `Not sure. Check ${marked(doubtful)} first.`;
  // A card in the photo may have been missed, so the count is told.
  return hasPhoto ? `No set among these ${cards.length} cards.` : 'No, there is no set.';
}

export function howManySets({ doubtful }: RealBoard, sets: string[][]): string {
  const count = counted(sets.length, 'set');
  if (doubtful.length) return `Probably ${count}. Check ${marked(doubtful)}.`;
  return `There ${sets.length > 1 ? 'are' : 'is'} ${count}.`;
}
