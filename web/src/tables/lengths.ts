import type { GameEntry, Length } from './game';

export const LENGTHS: Record<Length, string> = { full: 'Full game', quick: 'Quick game' };

export function inForce(some: object, options: object): boolean {
  const all = options as Record<string, unknown>;
  return Object.entries(some).every(([name, value]) => all[name] === value);
}

export function lengthOf(game: GameEntry, options: object): Length {
  return inForce(game.lengths.quick, options) ? 'quick' : 'full';
}
