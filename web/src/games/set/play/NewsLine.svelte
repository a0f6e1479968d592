<!-- A sentence for the status line, after the cards that it is about. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Cards from '../cards/Cards.svelte';
  import type { News } from './news';

  let { text, cards, bad, children }: News & { children?: Snippet } = $props();
</script>

<p class={['row', { bad }]}>
  {#if cards?.length}
    <span class={['cards', { many: cards.length > 4 }]}><Cards {cards} upright /></span>
  {/if}
  <span>{text} {@render children?.()}</span>
</p>

<style>
  p {
    --card-width: 1.65em;
    gap: 0.5em;
  }
  span {
    font-weight: 600;
    text-align: left;
  }
  .cards {
    flex: none;
  }
  /* On a phone, six cards would leave no room for the words. */
  @media (max-width: 899px) {
    .many {
      display: none;
    }
  }
</style>
