// Whether the page is at rest: no request, move, animation or guard against a double tap is open.

/** The second tap of a double tap comes within this time. */
const DOUBLE_TAP_MS = 400;

let unanswered = 0;
let guardedUntil = -Infinity;

/** A short time in which taps are ignored, because they were meant for what was there before. */
export class Guard {
  #until = -Infinity;

  constructor(private readonly ms = DOUBLE_TAP_MS) {}

  raise(at = performance.now()): this {
    this.#until = at + this.ms;
    guardedUntil = Math.max(guardedUntil, this.#until);
    return this;
  }

  isUp(at = performance.now()): boolean {
    return at < this.#until;
  }
}

/** A guard whose end changes the screen. Returns what cancels the call. */
export function afterDoubleTap(lower: () => void): () => void {
  new Guard().raise();
  const timer = setTimeout(lower, DOUBLE_TAP_MS);
  return () => clearTimeout(timer);
}

/** The page has not settled until this has. */
export function awaited<T>(answer: Promise<T>): Promise<T> {
  unanswered += 1;
  const done = () => void (unanswered -= 1);
  answer.then(done, done);
  return answer;
}

export function hasSettled(): boolean {
  // One that lasts longer is a countdown or a loop.
  const isTransition = ({ effect, playState }: Animation) =>
    playState === 'running' && Number(effect?.getComputedTiming().endTime) < 2000;
  return (
    !unanswered && performance.now() >= guardedUntil && !document.getAnimations().some(isTransition)
  );
}
