<!-- The offer to start a last countdown for someone who keeps the table waiting. -->
<script lang="ts">
  import { listed } from '../../app/format';
  import type { Connection } from '../connection/connection.svelte';
  import Banner from './Banner.svelte';

  const OFFER_AGAIN_MS = 60_000;

  let { live, seats }: { live: Connection; seats: number[] } = $props();
  let declined = $state(false);

  $effect(() => {
    if (!declined) return;
    const timer = setTimeout(() => (declined = false), OFFER_AGAIN_MS);
    return () => clearTimeout(timer);
  });

  async function hurry() {
    for (const seat of [...seats]) await live.ask(`/seats/${seat}/hurry`);
  }
</script>

{#if !declined}
  <Banner
    text="You have waited over three minutes for {listed(seats.map((at) => live.nameOf(at)))}."
  >
    <button class="button" onclick={() => (declined = true)}>Keep waiting</button>
    <button class="button primary" onclick={hurry}>Give a last minute</button>
  </Banner>
{/if}
