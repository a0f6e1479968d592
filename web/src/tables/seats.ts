import { phrase } from '../app/languages/words';
import type { Table } from '../app/types';

type Seating = Pick<Table, 'status' | 'seats' | 'you'>;

/** Whether nobody else still has a seat, on this screen or another. */
export function playsAlone({ seats, you }: Seating): boolean {
  return seats.every((seat, index) => index === you || !seat.player || seat.left);
}

export function playsOnlyBots(table: Seating): boolean {
  return table.you !== null && playsAlone(table) && table.seats.some((seat) => seat.bot);
}

/** Whether the game no longer waits for the person at this screen. */
export function countsAsAway({ status, seats, you }: Seating): boolean {
  return status === 'playing' && you !== null && !seats[you]!.present;
}

export const BOT_LEVELS: [number, string][] = [
  [1, 'gentle bot'],
  [2, 'easy bot'],
  [3, 'steady bot'],
  [4, 'sharp bot'],
  [5, 'expert bot'],
];

export function botKind(level: number): string {
  return BOT_LEVELS[level - 1]?.[1] ?? phrase('bot');
}
