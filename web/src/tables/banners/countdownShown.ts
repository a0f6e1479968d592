import { listed, sentences } from '../../app/format';
import type { Table } from '../../app/types';

export interface CountdownShown {
  until: number;
  text: string;
  /** Whether it will act on someone at this screen. */
  mine: boolean;
  /** Whether a touch stops it. */
  stoppable: boolean;
}

/** The one countdown to show: the soonest of this screen's own seats, or else of anyone's. */
export function countdownShown(
  { countdowns, seats }: Pick<Table, 'countdowns' | 'seats'>,
  own: number[],
  outcome = 'At zero, the table goes on.',
): CountdownShown | null {
  const mine = countdowns.find(({ seat }) => own.includes(seat));
  const soonest = mine ?? countdowns[0];
  if (!soonest) return null;
  const { until, kind } = soonest;
  const last = kind === 'last_call';
  if (mine) {
    const text = sentences(
      last ? 'Last countdown: make your move.' : 'The table is waiting for you.',
      outcome,
    );
    return { until, text, mine: true, stoppable: !last };
  }
  const awaited = [...new Set(countdowns.map(({ seat }) => seat))];
  const names = listed(awaited.map((seat) => seats[seat]!.name));
  const text = sentences(last ? `Last countdown for ${names}.` : `Waiting for ${names}.`, outcome);
  return { until, text, mine: false, stoppable: false };
}
