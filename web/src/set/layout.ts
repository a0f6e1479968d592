// Extra cards add a line at the end of the longer side, so that no card changes its neighbours.

const ACROSS = 3;
const SHAPE = 1.5;
const LONGEST_SIDE = 270;

export interface Layout {
  /** Whether the board has three rows and grows to the right, or three columns and grows down. */
  wide: boolean;
  upright: boolean;
  width: number;
  height: number;
  place(position: number): { x: number; y: number };
}

export function layOut(count: number, room: { width: number; height: number }): Layout {
  const wide = room.width > room.height;
  const lines = Math.ceil(count / ACROSS);
  const [columns, rows] = wide ? [lines, ACROSS] : [ACROSS, lines];
  const gap = Math.max(6, Math.min(room.width, room.height) / 45);
  const cellWidth = Math.max(0, (room.width - gap * (columns - 1)) / columns);
  const cellHeight = Math.max(0, (room.height - gap * (rows - 1)) / rows);

  const lying = Math.min(cellWidth, cellHeight * SHAPE, LONGEST_SIDE);
  const standing = Math.min(cellHeight, cellWidth * SHAPE, LONGEST_SIDE);
  // Turning every card at once is disorienting, so it must buy a clearly larger card.
  const upright = standing > lying * 1.15;
  const [width, height] = upright ? [standing / SHAPE, standing] : [lying, lying / SHAPE];
  const left = (room.width - columns * (width + gap) + gap) / 2;
  const top = (room.height - rows * (height + gap) + gap) / 2;

  function place(position: number) {
    const [along, across] = [Math.floor(position / ACROSS), position % ACROSS];
    const [column, row] = wide ? [along, across] : [across, along];
    return { x: left + column * (width + gap), y: top + row * (height + gap) };
  }
  return { wide, upright, width, height, place };
}
