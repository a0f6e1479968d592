<!-- The groups found on a board whose cards stay, with a place for each that is still to find. -->
<script lang="ts">
  import Cards from '../cards/Cards.svelte';

  let { found, total }: { found: string[][]; total: number } = $props();
  let list: HTMLElement;

  $effect(() => list.children[found.length - 1]?.scrollIntoView({ block: 'nearest' }));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol
  class="found"
  aria-label="Found so far: {found.length} of {total}"
  tabindex="0"
  bind:this={list}
>
  {#each { length: total }, index (index)}
    <li>
      {#if found[index]}<Cards cards={found[index].toSorted()} upright />{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --unit: min(1rem, 4.4vmin);
    --card-width: calc(1.65 * var(--unit));
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(calc(5.5 * var(--unit)), 1fr));
    gap: 4px;
    align-content: start;
    max-height: 13rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  /* A fixed height, so that the board below does not move. */
  @media (orientation: portrait) {
    ol {
      height: calc(5.5 * var(--unit) + 4px);
    }
  }
  li {
    display: grid;
    place-content: center;
    height: calc(2.75 * var(--unit));
    padding: 0 2px;
    border-radius: 10px;
    background: var(--surface);
  }
</style>
