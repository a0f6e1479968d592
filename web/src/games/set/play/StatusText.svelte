<!-- Room and a size of text for the longest status, so that the board never moves. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    align-content: center;
    min-height: max(49px, 2.9rem);
    font-size: clamp(14px, 2vw + 0.42rem, 1em);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
