<!-- In a game over days, what can be done about someone who has been awaited for fourteen. -->
<script lang="ts">
  import { listed } from '../../app/format';
  import type { Connection } from '../connection/connection.svelte';
  import { end, seatBots } from '../questions';
  import Banner from './Banner.svelte';

  let { live, seats }: { live: Connection; seats: number[] } = $props();
  const names = $derived(listed(seats.map((seat) => live.nameOf(seat))));
</script>

{#if seats.some((seat) => live.own.includes(seat))}
  <Banner
    text="The game has waited fourteen days for you. Until you move, the others can end it or let a bot play."
  />
{:else}
  <Banner text="The game has waited fourteen days for {names}.">
    <button class="button" onclick={() => end(live)}>End the game</button>
    <button class="button primary" onclick={() => seatBots(live, [...seats])}>
      Let a bot play
    </button>
  </Banner>
{/if}
