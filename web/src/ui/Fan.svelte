<!-- Upright cards, spread as in a hand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { cards, face }: { cards: string[]; face: Snippet<[string]> } = $props();
</script>

<div class="fan">
  {#each cards as card, index (index)}
    <div style:--turn={(2 * index) / (cards.length - 1) - 1}>{@render face(card)}</div>
  {/each}
</div>

<style>
  .fan {
    display: grid;
    justify-items: center;
    padding-bottom: 7%;
  }
  .fan div {
    grid-area: 1 / 1;
    display: grid;
    align-content: center;
    width: 35%;
    aspect-ratio: 2 / 3;
    filter: drop-shadow(0 4px 7px #0006);
    transform: rotate(calc(var(--turn) * 14deg));
    transform-origin: 50% 290%;
    animation: spread 0.6s cubic-bezier(0.2, 0.9, 0.3, 1.1);
  }
  @keyframes spread {
    from {
      transform: none;
    }
  }
</style>
