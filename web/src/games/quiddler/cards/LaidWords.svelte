<!-- Words that have been laid, turned face up as large as their parent allows. -->
<script lang="ts">
  import Cards from './Cards.svelte';
  import { written } from './cards';
  import { laidCardWidth } from './sizes';

  /** Narrower cards could not be read, so the words are written out instead. */
  const LEGIBLE = 24;

  let { words }: { words: string[][] } = $props();
  const room = $state({ width: 0, height: 0 });
  const width = $derived(laidCardWidth(words, room));
</script>

<div
  class={{ written: width < LEGIBLE }}
  style:--card-width="min({width}px, 7rem)"
  bind:clientWidth={room.width}
  bind:clientHeight={room.height}
>
  {#each words as cards, index (index)}
    <span style:--order={index}>
      {#if width < LEGIBLE}{written(cards)}{:else}<Cards {cards} />{/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px calc(var(--card-width) / 3);
    place-content: center;
    height: 100%;
    contain: size;
  }
  .written {
    gap: 2px 3px;
  }
  .written span {
    padding: 0 3px;
    border-radius: 4px;
    background: var(--card);
    color: var(--card-ink);
    font: 600 1em/1.15 var(--display);
  }
  @media (prefers-reduced-motion: no-preference) {
    span {
      animation: turn 0.3s calc(var(--order) * 0.15s) backwards;
    }
  }
  @keyframes turn {
    from {
      opacity: 0;
      transform: scaleY(0.1);
    }
  }
</style>
