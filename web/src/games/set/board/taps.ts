/** Sooner than anyone can react: a tap within this was aimed at what lay there before. */
export const REACTION_MS = 300;

/** Knows the second tap of a double tap, when the first has put a new card under the finger. */
export class StrayTaps {
  #last?: { position: number; card: string | null; at: number };

  isStray(position: number, card: string | null, at: number): boolean {
    const last = this.#last;
    if (last?.position === position && last.card !== card && at - last.at < REACTION_MS)
      return true;
    this.#last = { position, card, at };
    return false;
  }
}

/** Longer than a double tap elsewhere, because here a slow one would cost a point. */
const SLOW_DOUBLE_TAP_MS = 600;

/** Tells the second tap of a double tap from the first, however quickly that one was answered. */
export class DoubleTap {
  #last?: { target: unknown; at: number };

  repeats(target: unknown, at = performance.now()): boolean {
    const last = this.#last;
    if (last && last.target === target && at - last.at < SLOW_DOUBLE_TAP_MS) return true;
    this.#last = { target, at };
    return false;
  }
}
