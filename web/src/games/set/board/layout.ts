// Extra cards add a line at the end of the longer side, so that no card changes its neighbours.

const SHAPE = 1.5;
const LONGEST_SIDE = 400;

export interface Wishes {
  /** Cards in a line. */
  across: number;
  /** Whether the first line stands apart, as the last set of a chain does. */
  apart: boolean;
  board: 'auto' | 'wide' | 'tall';
  cards: 'auto' | 'upright' | 'lying';
}

export interface Layout {
  /** Whether the board's lines are columns and it grows to the right, or rows and it grows down. */
  wide: boolean;
  upright: boolean;
  width: number;
  height: number;
  place(position: number): { x: number; y: number };
}

export interface Room {
  width: number;
  height: number;
}

export function isWide(wish: Wishes['board'], landscape: boolean): boolean {
  return wish === 'auto' ? landscape : wish === 'wide';
}

export function layOut(count: number, room: Room, wishes: Wishes): Layout {
  const wide = isWide(wishes.board, room.width > room.height);
  const lines = Math.ceil(count / wishes.across);
  const [columns, rows] = wide ? [lines, wishes.across] : [wishes.across, lines];
  const gap = Math.max(6, Math.min(room.width, room.height) / 45);
  const aisle = wishes.apart ? 1.5 * gap : 0;
  const [aisleX, aisleY] = wide ? [aisle, 0] : [0, aisle];
  const cellWidth = Math.max(0, (room.width - aisleX - gap * (columns - 1)) / columns);
  const cellHeight = Math.max(0, (room.height - aisleY - gap * (rows - 1)) / rows);

  const lying = Math.min(cellWidth, cellHeight * SHAPE, LONGEST_SIDE);
  const standing = Math.min(cellHeight, cellWidth * SHAPE, LONGEST_SIDE);
  // Turning every card at once is disorienting, so it must buy a clearly larger card.
  const upright = wishes.cards === 'auto' ? standing > lying * 1.15 : wishes.cards === 'upright';
  const [width, height] = upright ? [standing / SHAPE, standing] : [lying, lying / SHAPE];
  const left = (room.width - aisleX - columns * (width + gap) + gap) / 2;
  const top = (room.height - aisleY - rows * (height + gap) + gap) / 2;

  function place(position: number) {
    const [along, across] = [Math.floor(position / wishes.across), position % wishes.across];
    const [column, row] = wide ? [along, across] : [across, along];
    return {
      x: left + column * (width + gap) + (along ? aisleX : 0),
      y: top + row * (height + gap) + (along ? aisleY : 0),
    };
  }
  return { wide, upright, width, height, place };
}
