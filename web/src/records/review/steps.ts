import type { Table } from '../../app/types';

/** One line in the list of moves. */
export interface Step {
  /** Whose it is; null if it is everyone's. */
  seat: number | null;
  label: string;
  note: string;
  mark?: 'good' | 'bad';
  /** Where it lies along the chart. */
  point: number;
}

export function nameAt(table: Table, seat: number): string {
  return seat === table.you ? 'You' : (table.seats[seat]?.name ?? 'Someone');
}
