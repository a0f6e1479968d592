<!-- On a shared screen, hides a hand until its owner has the device. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import { settledSince } from '../doubleTaps.svelte';
  import type { Live } from '../types';

  type Props = { live: Live; onopen: () => void; onlookup: () => void };
  let { live, onopen, onlookup }: Props = $props();
  const { view } = $derived(live.table);
  const name = $derived(live.nameOf(view.turn));
  // The button appears where Resume or “Lay them down” was, under the last person's finger.
  const settled = settledSince(() => view.turn, { atFirst: false });
</script>

<div class="stack centred">
  {#if live.own.includes(view.turn) && !view.request}
    <h2>Pass to <bdi>{name}</bdi></h2>
    <button class="button primary large" disabled={!settled()} onclick={onopen}>
      Show my cards
    </button>
  {:else}
    <p class="soft">Hands stay hidden until it is someone’s turn here.</p>
  {/if}
  {#if !live.table.options.challenges}
    <button class="button" disabled={!settled()} onclick={onlookup}>
      <Icon name="book" /> Dictionary
    </button>{/if}
</div>

<style>
  div {
    margin: auto;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.8rem;
  }
</style>
