import { request } from '../../app/api';
import { counted } from '../../app/format';
import type { Schemas } from '../../app/types';
import type { GameEntry } from '../../tables/game';

export type Standing = Schemas['PracticeStanding'];

export function standingIn(game: GameEntry): Promise<Standing> {
  return request('GET', `/me/practice/${game.id}`);
}

/** Such as "10 minutes" or "3 days". The gaps are a few hours short of whole days. */
export function roughly(seconds: number): string {
  const [minutes, hours] = [seconds / 60, seconds / 3600];
  if (minutes < 60) return counted(Math.max(1, Math.round(minutes)), 'minute');
  return hours < 18 ? counted(Math.round(hours), 'hour') : counted(Math.round(hours / 24), 'day');
}
