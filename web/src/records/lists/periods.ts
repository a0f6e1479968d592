import { daysBefore } from '../../app/dates';

export interface Period {
  id: string;
  title: string;
  /** Ends a sentence such as "You have played no rated game". */
  when: string;
  about: string;
  firstDay(today: string): string | null;
}

export const ALL_TIME: Period = {
  id: 'all',
  title: 'All time',
  when: 'yet',
  about: 'Every game played here.',
  firstDay: () => null,
};

export const PERIODS: Period[] = [
  {
    id: 'today',
    title: 'Today',
    when: 'today',
    about: 'Since midnight by your own clock, as for the daily puzzles.',
    firstDay: (today) => today,
  },
  {
    id: 'week',
    title: 'This week',
    when: 'this week',
    about: 'Since Monday began by your own clock.',
    firstDay: (today) => daysBefore(today, (new Date(today).getUTCDay() + 6) % 7),
  },
  ALL_TIME,
];

/** When that day began on this device, in seconds since the epoch. */
export function startOf(day: string): number {
  return new Date(`${day}T00:00`).getTime() / 1000;
}
