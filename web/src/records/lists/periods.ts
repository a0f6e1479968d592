import { daysBefore } from '../../app/dates';

export interface Period {
  id: string;
  title: string;
  noPlace: string;
  whoIsRated: string;
  about: string;
  firstDay(today: string): string | null;
}

export const ALL_TIME: Period = {
  id: 'all',
  title: 'All time',
  noPlace: 'You have no place yet.',
  whoIsRated: 'From games between people.',
  about: 'Every game played here.',
  firstDay: () => null,
};

export const PERIODS: Period[] = [
  {
    id: 'today',
    title: 'Today',
    noPlace: 'You have no place today.',
    whoIsRated: 'Those who played a rated game today, by rating.',
    about: 'Since midnight by your own clock, as for the daily puzzles.',
    firstDay: (today) => today,
  },
  {
    id: 'week',
    title: 'This week',
    noPlace: 'You have no place this week.',
    whoIsRated: 'Those who played a rated game this week, by rating.',
    about: 'Since Monday began by your own clock.',
    firstDay: (today) => daysBefore(today, (new Date(today).getUTCDay() + 6) % 7),
  },
  ALL_TIME,
];

/** When that day began on this device, in seconds since the epoch. */
export function startOf(day: string): number {
  return new Date(`${day}T00:00`).getTime() / 1000;
}
