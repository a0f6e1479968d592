import { secondsBetween } from '../../../app/format';
import type { View } from '../types';
import type { Schemas } from '../../../app/types';

export function splitsOf(log: View['log']): number[] {
  return log.map((take, index) => secondsBetween(take.time, log[index - 1]?.time ?? 0));
}

export interface SetTime {
  /** Since the set before, so it includes any wait for extra cards. */
  seconds: number;
  /** The step of the review at which it was taken. */
  step: number;
}

export function setTimesOf({ steps }: Schemas['SetReview']): SetTime[] {
  const takes = steps.flatMap(({ taken }, step) => (taken ? [{ ...taken, step }] : []));
  return splitsOf(takes).map((seconds, index) => ({ seconds, step: takes[index]!.step }));
}
