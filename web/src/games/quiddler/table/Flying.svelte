<!-- Draws the cards in the air. Each flies between two elements that `data-spot` marks. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import type { Flights } from './flights.svelte';
  import type { Moved, Spot } from './moves';

  const FLIGHT = { duration: 480, easing: 'cubic-bezier(0.4, 0, 0.2, 1)' };
  const WIDTH = 100;
  const HEIGHT = 136;

  let { flights }: { flights: Flights } = $props();

  function poseAt(spot: Spot): string | undefined {
    const box = document.querySelector(`[data-spot="${spot}"]`)?.getBoundingClientRect();
    if (!box?.width) return;
    const [x, y] = [box.x + (box.width - WIDTH) / 2, box.y + (box.height - HEIGHT) / 2];
    const scale = Math.min(box.width / WIDTH, box.height / HEIGHT);
    return `translate(${x}px, ${y}px) scale(${scale})`;
  }

  const fly = (moved: Moved) => (element: HTMLElement) => {
    const [from, to] = [poseAt(moved.from), poseAt(moved.to)];
    if (!from || !to) return flights.land(moved);
    const opacity = [1, 1, 1, moved.to === 'discard' ? 1 : 0];
    element.animate({ transform: [from, to], opacity }, FLIGHT).onfinish = () =>
      flights.land(moved);
  };
</script>

{#each flights.flying as moved (moved)}
  <div data-flying style:width="{WIDTH}px" {@attach fly(moved)}><Card card={moved.card} /></div>
{/each}

<style>
  div {
    position: fixed;
    inset: 0 auto auto 0;
    z-index: 4;
    opacity: 0;
    pointer-events: none;
  }
</style>
