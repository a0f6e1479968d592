import { createSubscriber } from 'svelte/reactivity';

// Often enough for hundredths to look alive, and seldom enough to spare a phone's battery.
const TICK_MS = 110;

const everyTick = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** The server's time. Whatever reads it is drawn again as it passes. */
export function ticking(live: { now(): number }): number {
  everyTick();
  return live.now();
}

export function secondsLeft(live: { now(): number }, until: number): number {
  return Math.max(0, Math.ceil(until - ticking(live)));
}
