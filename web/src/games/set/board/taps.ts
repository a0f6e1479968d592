import { Guard } from '../../../app/settling';

/** Sooner than anyone can react: a tap within this was aimed at what lay there before. */
export const REACTION_MS = 300;

/** Knows the second tap of a double tap, when the first has put a new card under the finger. */
export class StrayTaps {
  #last?: { position: number; card: string | null };
  readonly #guard = new Guard(REACTION_MS);

  isStray(position: number, card: string | null, at: number): boolean {
    const last = this.#last;
    if (last?.position === position && last.card !== card && this.#guard.isUp(at)) return true;
    this.#last = { position, card };
    this.#guard.raise(at);
    return false;
  }
}

/** Longer than a double tap elsewhere, because here a slow one would cost a point. */
const SLOW_DOUBLE_TAP_MS = 600;

/** Tells the second tap of a double tap from the first, however quickly that one was answered. */
export class DoubleTap {
  #target: unknown;
  readonly #guard = new Guard(SLOW_DOUBLE_TAP_MS);

  repeats(target: unknown, at = performance.now()): boolean {
    if (this.#target === target && this.#guard.isUp(at)) return true;
    this.#target = target;
    this.#guard.raise(at);
    return false;
  }
}
