<script lang="ts">
  import type { Connection } from '../../../tables/connection/connection.svelte';
  import Highlight from '../../../tables/result/Highlight.svelte';
  import Cards from '../cards/Cards.svelte';
  import { points } from '../cards/cards';

  let { live, seat, cards }: { live: Connection; seat: number; cards: string[] } = $props();
  const caption = $derived(
    live.isYou(seat)
      ? `Your best word scored ${points(cards)} points.`
      : `${live.nameOf(seat)} laid the best word, for ${points(cards)} points.`,
  );
</script>

<div><Highlight {caption}><Cards {cards} /></Highlight></div>

<style>
  div {
    --card-width: min(4.4rem, 8vh);
  }
</style>
