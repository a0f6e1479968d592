import { sentences } from '../../../app/format';
import { host } from '../../../app/host';
import { plural } from '../../../app/languages/words';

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

const checkMarked = ({ length }: string[]) =>
  plural(length, 'Check the card marked “?”.', 'Check the cards marked “?”.');
const unsureOf = ({ doubtful, unread }: RealBoard) => [...doubtful, ...unread];

export function instruction(board: RealBoard, hasPhoto: boolean): string {
  const [{ cards, unread }, unsure] = [board, unsureOf(board)];
  if (!unsure.length && !cards.length)
    return host.device
      ? 'Tap in the cards that lie on your table.'
      : 'Or tap in the cards that lie on your table.';
  const count = unread.length
    ? plural(cards.length, `# card, ${unread.length} unread.`, `# cards, ${unread.length} unread.`)
    : plural(cards.length, '# card.', '# cards.');
  if (!unsure.length)
    return sentences(count, hasPhoto ? 'Tap one to correct it.' : 'Tap one to take it off.');
  return sentences(
    count,
    plural(
      unsure.length,
      'Tap the card marked “?” to check.',
      'Tap the cards marked “?” to check.',
    ),
  );
}

/** Nothing that rests on a doubtful or unread card is told as certain. */
export function whetherASet(board: RealBoard, sets: string[][]): string {
  const [{ cards, doubtful }, unsure] = [board, unsureOf(board)];
  if (sets.some((set) => !set.some((card) => doubtful.includes(card))))
    return 'Yes, there is a set.';
  if (sets.length)
    return plural(
      unsure.length,
      'Probably, but check the card marked “?”.',
      'Probably, but check the cards marked “?”.',
    );
  if (unsure.length)
    return plural(
      unsure.length,
      'Not sure. Check the card marked “?” first.',
      'Not sure. Check the cards marked “?” first.',
    );
  // A card on the table may have been left out, so the count is told.
  return `No set among these ${cards.length} cards.`;
}

export function howManySets(board: RealBoard, sets: string[][]): string {
  const [count, unsure] = [sets.length, unsureOf(board)];
  if (!unsure.length) return plural(count, 'There is # set.', 'There are # sets.');
  return sentences(
    board.doubtful.length
      ? plural(count, 'Probably # set.', 'Probably # sets.')
      : plural(count, 'At least # set.', 'At least # sets.'),
    checkMarked(unsure),
  );
}
