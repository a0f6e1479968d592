// Extra cards add a line at the end of the longer side, so that no card changes its neighbours.

// A card takes the shape of its cell, between these ratios of its long side to its short one.
const SQUAREST = 1.15;
const SLIMMEST = 1.5;
const LONGEST_SIDE = 440;
const USUAL_LINES = 4;
/** A small phone's room is nearly square, and its board stays as on other phones. */
const CLEARLY_WIDER = 1.1;
/** Turning every card at once is disorienting, so it must buy a clearly longer card. */
const WORTH_TURNING = 1.15;

export interface Wishes {
  /** Cards in a line. */
  across: number;
  /** Whether the first line stands apart, as the last set of a chain does. */
  apart: boolean;
  board: 'auto' | 'wide' | 'tall';
  cards: 'auto' | 'upright' | 'lying';
}

export type Point = { x: number; y: number };

export interface Layout {
  /** Whether the board's lines are columns and it grows to the right, or rows and it grows down. */
  wide: boolean;
  upright: boolean;
  width: number;
  height: number;
  /** A card's long side, divided by its short one. */
  ratio: number;
  place(position: number): Point;
}

export interface Room {
  width: number;
  height: number;
}

export function isWide(wish: Wishes['board'], landscape: boolean): boolean {
  return wish === 'auto' ? landscape : wish === 'wide';
}

/** The long and the short side of the largest card that fits. */
function sides(along: number, across: number): [number, number] {
  const long = Math.max(0, Math.min(along, across * SLIMMEST, LONGEST_SIDE));
  return [Math.floor(long), Math.floor(Math.max(0, Math.min(across, long / SQUAREST)))];
}

export function layOut(count: number, room: Room, wishes: Wishes): Layout {
  const wide = isWide(wishes.board, room.width > room.height * CLEARLY_WIDER);
  const gap = Math.max(6, Math.min(room.width, room.height) / 50);
  const aisle = wishes.apart ? 1.5 * gap : 0;
  const [aisleX, aisleY] = wide ? [aisle, 0] : [0, aisle];

  function grid(lines: number) {
    const [columns, rows] = wide ? [lines, wishes.across] : [wishes.across, lines];
    const cellWidth = (room.width - aisleX - gap * (columns - 1)) / columns;
    const cellHeight = (room.height - aisleY - gap * (rows - 1)) / rows;
    const [lying, standing] = [sides(cellWidth, cellHeight), sides(cellHeight, cellWidth)];
    return { columns, rows, lying, standing, gainByStanding: standing[0] / lying[0] };
  }

  const lines = Math.ceil(count / wishes.across);
  const { columns, rows, lying, standing, gainByStanding } = grid(lines);
  const usuallyUpright = grid(Math.min(lines, USUAL_LINES)).gainByStanding > 1;
  const bestUpright = gainByStanding > (usuallyUpright ? 1 / WORTH_TURNING : WORTH_TURNING);
  const upright = wishes.cards === 'auto' ? bestUpright : wishes.cards === 'upright';
  const [width, height] = upright ? [standing[1], standing[0]] : lying;
  const left = (room.width - aisleX - columns * (width + gap) + gap) / 2;
  const top = (room.height - aisleY - rows * (height + gap) + gap) / 2;

  function place(position: number) {
    const [along, across] = [Math.floor(position / wishes.across), position % wishes.across];
    const [column, row] = wide ? [along, across] : [across, along];
    // A layer that lies between pixels is blurred.
    return {
      x: Math.round(left + column * (width + gap) + (along ? aisleX : 0)),
      y: Math.round(top + row * (height + gap) + (along ? aisleY : 0)),
    };
  }
  const ratio = width && height ? Math.max(width / height, height / width) : SLIMMEST;
  return { wide, upright, width, height, ratio, place };
}
