import { createSubscriber } from 'svelte/reactivity';

const everyFrame = createSubscriber((update) => {
  let frame = requestAnimationFrame(function tick() {
    update();
    frame = requestAnimationFrame(tick);
  });
  return () => cancelAnimationFrame(frame);
});

/** The server's time. Whatever reads it is drawn again on every frame. */
export function ticking(live: { now(): number }): number {
  everyFrame();
  return live.now();
}

export function secondsLeft(live: { now(): number }, until: number): number {
  return Math.max(0, Math.ceil(until - ticking(live)));
}
