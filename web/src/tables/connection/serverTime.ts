import { createSubscriber } from 'svelte/reactivity';

// Often enough for seconds to pass evenly. A tick that changes no text draws no frame.
const TICK_MS = 100;

const everyTick = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** The server's time. A component that reads it is redrawn on every tick. */
export function ticking(live: { now(): number }): number {
  everyTick();
  return live.now();
}

export function secondsLeft(live: { now(): number }, until: number): number {
  return Math.max(0, Math.ceil(until - ticking(live)));
}
