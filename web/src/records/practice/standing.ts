import { request } from '../../app/api';
import { locale } from '../../app/languages/words';
import type { Schemas } from '../../app/types';
import type { GameEntry } from '../../tables/game';

export type Standing = Schemas['PracticeStanding'];

export function standingIn(game: GameEntry): Promise<Standing> {
  return request('GET', `/me/practice/${game.id}`);
}

/** Such as "10 minutes" or "3 days". The gaps are a few hours short of whole days. */
export function roughly(seconds: number): string {
  const ahead = new Intl.RelativeTimeFormat(locale);
  const [minutes, hours] = [seconds / 60, seconds / 3600];
  if (minutes < 60) return ahead.format(Math.max(1, Math.round(minutes)), 'minute');
  return hours < 18
    ? ahead.format(Math.round(hours), 'hour')
    : ahead.format(Math.round(hours / 24), 'day');
}
