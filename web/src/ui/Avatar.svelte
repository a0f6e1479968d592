<script lang="ts">
  import Icon from './Icon.svelte';
  import { tint } from './tints';

  let { name, seat = 0, bot = false }: { name: string; seat?: number; bot?: boolean } = $props();
  const initial = $derived([...name][0]?.toUpperCase());
</script>

<span aria-hidden="true" style:background={tint(seat)}>
  {#if bot}<Icon name="bot" />{:else}{initial}{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 2rem);
    height: var(--avatar, 2rem);
    overflow: hidden;
    border-radius: 50%;
    color: #1f2a2b;
    font: 700 calc(var(--avatar, 2rem) * 0.48) / 1 var(--text);
  }
</style>
