import { locale } from './languages/words';

/** The server keeps thousandths. Every time on show is cut here, as on a stopwatch, and only here. */
const hundredthsIn = (seconds: number) => Math.floor(Math.round(Math.max(0, seconds) * 1000) / 10);

/** Between two times as they are shown, so that the sum can be checked by eye. */
export function secondsBetween(one: number, other: number): number {
  return Math.abs(hundredthsIn(one) - hundredthsIn(other)) / 100;
}

const pad = (count: number) => String(count).padStart(2, '0');

/** 83.456 is "1:23.45". Plain arithmetic: a Date would bring its time zone along. */
export function duration(seconds: number): string {
  const hundredths = hundredthsIn(seconds);
  return `${Math.floor(hundredths / 6000)}:${decimal((hundredths % 6000) / 100, 2).padStart(5, '0')}`;
}

/** 83.456 is "1:23", for a clock that is running or that nobody races. */
export function wholeDuration(seconds: number): string {
  return duration(seconds).slice(0, -3);
}

/** A short time, such as "4.20". */
export function plainSeconds(seconds: number): string {
  return decimal(hundredthsIn(seconds) / 100, 2);
}

/** With exactly so many places, or with up to two. */
export function decimal(value: number, places?: number): string {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places ?? 2 };
  return value.toLocaleString(locale, { ...digits, useGrouping: 'min2' });
}

/** Whole sentences, one after another. Those that do not apply are left out. */
export function sentences(...each: unknown[]): string {
  return each.filter(Boolean).join(' ');
}

export function listed(items: string[], type?: Intl.ListFormatType): string {
  // The page's English has no comma before "and".
  return new Intl.ListFormat(locale.startsWith('en') ? 'en-GB' : locale, { type }).format(items);
}

/** As `<bdi>` does: a name that is written from right to left leaves its sentence in order. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export function signed(score: number): string {
  return decimal(score || 0).replace('-', '−');
}

export function figure(value: number, measure: string): string {
  if (measure === 'tenths') return signed(Number(value.toFixed(1)));
  return measure === 'seconds' ? duration(value) : signed(Math.round(value));
}

export function timeLeft(seconds: number): string {
  if (seconds <= 60) return `${seconds} s`;
  return `${Math.floor(seconds / 60)}:${pad(seconds % 60)}`;
}

export function dateAndTime(seconds: number): string {
  return new Date(seconds * 1000).toLocaleString(locale, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}

export function clubName({ name, code }: { name: string; code: string }): string {
  return name || `Club ${code}`;
}
