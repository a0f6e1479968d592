import { counted } from '../../../app/format';
import type { Schemas } from '../../../app/types';
import type { Step } from '../../../records/review/steps';

type Turn = Schemas['TurnReview'];

export function missedWayOut(turn: Turn): boolean {
  return turn.could_go_out && !turn.laid;
}

/** Only what familiar words could do counts against a player. */
export function verdict(turn: Turn): Pick<Step, 'note' | 'mark'> {
  if (missedWayOut(turn)) {
    return turn.familiar.playable
      ? { note: 'Could have gone out', mark: 'bad' }
      : { note: 'A rare way out' };
  }
  if (!turn.laid) return { note: 'No way out yet' };
  if (turn.familiar_points_left) {
    return { note: `${counted(turn.familiar_points_left, 'point')} left`, mark: 'bad' };
  }
  return { note: turn.points_left ? 'Good play' : 'Best play', mark: 'good' };
}
