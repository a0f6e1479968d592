import type { Options } from '../types';
import { hasExtraCards, MODES } from './modes';

export function isPuzzle({ daily, drill, third_card, four_sets, six_sets }: Options): boolean {
  return Boolean(daily || drill.length || third_card || four_sets || six_sets);
}

/** Whether the server would take these house rules. A test compares the two. */
export function workTogether(options: Options): boolean {
  const { mode, call, mistake, lockout_seconds, solitaire, long_game } = options;
  const clashes = [
    call && mistake === 'none',
    lockout_seconds && mistake !== 'lockout',
    solitaire && (long_game || !hasExtraCards(mode)),
    MODES[mode].faceDown && (call || mistake === 'point' || lockout_seconds),
  ];
  return !clashes.some(Boolean);
}
