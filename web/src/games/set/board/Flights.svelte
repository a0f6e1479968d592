<!-- Taken cards fly from their places to the seat that took them, once the new board is drawn. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { onChange } from '../../../app/changes.svelte';
  import { afterPaint } from '../../../app/browser/afterPaint.svelte';
  import Card from '../cards/Card.svelte';
  import type { Layout, Point } from './layout';

  interface Props {
    board: (string | null)[];
    layout: Layout;
    takerOf: (card: string) => number | undefined;
  }
  let { board, layout, takerOf }: Props = $props();

  type Flight = { card: string; from: Point; to: Point };
  const leaving: { card: string; from: Point; seat: number }[] = [];
  let flights: Flight[] = $state.raw([]);
  let area: HTMLElement | undefined = $state();

  onChange(
    () => ({ cards: board, place: layout.place }),
    (now, before) => {
      if (prefersReducedMotion.current || document.hidden) return;
      for (const [position, card] of before.cards.entries()) {
        if (!card || now.cards.includes(card)) continue;
        const seat = takerOf(card);
        if (seat !== undefined) leaving.push({ card, from: before.place(position), seat });
      }
      if (leaving.length) afterPaint(takeOff);
    },
  );

  function takeOff() {
    const started = leaving
      .splice(0)
      .map(({ card, from, seat }) => ({ card, from, to: placeOf(seat) ?? from }));
    flights = [...flights, ...started];
  }

  /** Where a card lies when it is centred on the seat. */
  function placeOf(seat: number): Point | undefined {
    const chip = document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
    if (!chip || !area) return undefined;
    const origin = area.getBoundingClientRect();
    return {
      x: chip.x - origin.x + (chip.width - layout.width) / 2,
      y: chip.y - origin.y + (chip.height - layout.height) / 2,
    };
  }

  function land(flight: Flight) {
    flights = flights.filter((each) => each !== flight);
  }
</script>

<div class="area" aria-hidden="true" bind:this={area}>
  {#each flights as flight (flight)}
    <div
      class="flying"
      style:--from="{flight.from.x}px, {flight.from.y}px"
      style:--to="{flight.to.x}px, {flight.to.y}px"
      onanimationend={() => land(flight)}
    >
      <Card card={flight.card} upright={layout.upright} ratio={layout.ratio} />
    </div>
  {/each}
</div>

<style>
  .area,
  .flying {
    position: absolute;
    z-index: 2;
    pointer-events: none;
  }
  .flying {
    --card: var(--card-picked);
    width: var(--width);
    border-radius: var(--corner);
    box-shadow: 0 0 0 7px var(--gold);
    opacity: 0;
    /* It starts small and already on its way, so as not to hide the card that takes its place. */
    animation: fly 0.5s -0.08s ease-out;
  }
  @keyframes fly {
    from {
      opacity: 1;
      transform: translate(var(--from)) scale(0.5);
    }
    80% {
      opacity: 1;
    }
    to {
      transform: translate(var(--to)) scale(0.15);
    }
  }
</style>
