<!-- A few cards in a row, each `--card-width` wide. -->
<script lang="ts">
  import Card from './Card.svelte';

  let { cards, upright = false }: { cards: string[]; upright?: boolean } = $props();
</script>

<span class="cards">
  {#each cards as card (card)}<span><Card {card} {upright} /></span>{/each}
</span>

<style>
  .cards {
    display: flex;
    flex: none;
    gap: calc(var(--card-width, 3rem) / 14);
    max-width: 100%;
  }
  .cards span {
    width: var(--card-width, 3rem);
    border-radius: calc(var(--card-width, 3rem) / 12);
    box-shadow: 0 1px 3px #0005;
  }
</style>
