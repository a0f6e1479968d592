<!-- Cards in a row, each `--card-width` wide, or less if they must. -->
<script lang="ts">
  import Card from './Card.svelte';

  let { cards }: { cards: string[] } = $props();
</script>

<span class="cards" role="img" aria-label={cards.join(' ')}>
  {#each cards as card, index (index)}<span><Card {card} /></span>{/each}
</span>

<style>
  .cards {
    display: flex;
    gap: 2px;
    max-width: 100%;
  }
  .cards span {
    width: var(--card-width, 2.4rem);
  }
</style>
