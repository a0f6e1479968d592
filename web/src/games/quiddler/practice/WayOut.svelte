<!-- The words of a way out, each with its meaning. -->
<script lang="ts">
  import type { Schemas } from '../../../app/types';
  import Cards from '../cards/Cards.svelte';

  let { way }: { way: Schemas['WayOut'] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section class="stack" aria-label="A way out" tabindex="0">
  {#each way.words as cards, index (index)}
    {const { word, senses } = $derived(way.meanings[index]!)}
    <div>
      <Cards {cards} />
      {#each senses.slice(0, 2) as { base, part, text }, place (place)}
        <p class="small">
          <span class="soft"><i lang="en">{part}</i> {base === word ? '' : `(from ${base})`}</span>
          <span lang="en">{text}</span>
        </p>
      {/each}
    </div>
  {/each}
</section>

<style>
  section {
    --card-width: clamp(1.7rem, 11cqw, 3rem);
    gap: 0.5rem;
    align-content: safe center;
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3rem;
    padding: 0.6rem;
    border-radius: 12px;
    background: var(--surface);
  }
</style>
