// A day is "YYYY-MM-DD" on the player's own calendar.
import { locale } from './languages/words';

export function today(): string {
  const now = new Date();
  return written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** Counted in UTC, where every day has 24 hours. */
export function daysBefore(day: string, count: number): string {
  return written(Date.parse(day) - count * 86_400_000);
}

export function inWords(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: 'UTC' });
}

function written(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
