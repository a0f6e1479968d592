<!-- The best of a game, drawn in its cards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { caption, children }: { caption: string; children: Snippet } = $props();
</script>

<figure>
  {@render children()}
  <figcaption>{caption}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.45rem;
    justify-items: center;
  }
  figcaption {
    font-weight: 600;
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
</style>
