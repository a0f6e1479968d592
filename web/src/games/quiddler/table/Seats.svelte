<!-- Everyone at the table: in their places on the grid of `Middle`, or else in a list beside it. -->
<script lang="ts">
  import { markOn } from '../../../tables/faces/marks';
  import type { Live } from '../types';
  import Seat from './Seat.svelte';
  import { markOf, placesRound } from './seating';

  let { live, listed = false }: { live: Live; listed?: boolean } = $props();
  const { view, seats, you, status } = $derived(live.table);
  const places = $derived(placesRound(seats.length, you ?? 0));
</script>

<ul class={[listed ? 'listed' : 'round', { many: seats.length > 4 }]} aria-label="Scores">
  {#each places as { side, at, of }, seat (seat)}
    {const mark = $derived(markOn(seats[seat]!, status, markOf(seat, live)))}
    <li data-seat={seat} class={[side, { you: live.isYou(seat) }]} style:--at={at} style:--of={of}>
      <Seat {live} {seat} {mark} showsCards={seat !== you} />
    </li>
  {/each}
</ul>
<p class="unseen" aria-live="polite" aria-atomic="true">
  {`Scores: ${view.scores.map((score, seat) => `${live.nameOf(seat)} ${score}`).join(', ')}.`}
</p>

<style>
  li {
    container: seat / size;
  }
  .round {
    display: grid;
    grid-area: 1 / 1 / -1 / -1;
    grid-template: subgrid / subgrid;
  }
  .round .far {
    grid-area: far;
    width: calc(100% / var(--of) - 4px);
    translate: calc(var(--at) * (100% + 4px) + 2px);
  }
  .round :is(.left, .right) {
    grid-area: left;
    height: calc(100% / var(--of) - 2px);
    translate: 0 calc(var(--at) * (100% + 4px));
  }
  .round .right {
    grid-area: right;
  }
  .round .near {
    grid-area: near;
  }
  .listed {
    display: grid;
    grid-auto-rows: minmax(2.5em, 1fr);
    gap: 2px 4px;
    height: 100%;
    font-size: clamp(14px, 4.4vmin, 0.875rem);
  }
  .listed:not(.many) {
    display: flex;
    flex-direction: column;
  }
  .listed li {
    flex: 1 0 2.5em;
  }
  .listed .near {
    flex-grow: 0;
    order: 1;
  }
  .listed.many {
    grid-template-columns: 1fr 1fr;
  }
</style>
