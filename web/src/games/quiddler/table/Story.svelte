<!-- This round's turns in words, scrolled to the latest. -->
<script lang="ts">
  import { written } from '../cards/cards';
  import { turnInWords } from '../narration';
  import type { Live } from '../types';

  let { live }: { live: Live } = $props();
  const { view } = $derived(live.table);
  const lastTurns = $derived(view.history.findLastIndex(({ seat }) => seat === view.out));
  let list: HTMLElement;
  let width = $state(0);
  const told = $derived(JSON.stringify([view.history, width]));
  $effect(() => {
    if (told) list.scrollTop = list.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol class="story" aria-label="This round" tabindex="0" bind:this={list} bind:offsetWidth={width}>
  {#each view.history as turn, index (index)}
    {const words = $derived(index >= lastTurns && view.laid[turn.seat])}
    {#if words}
      <li>
        <span class="soft">
          {const name = $derived(live.nameOf(turn.seat))}
          {#if live.isYou(turn.seat)}
            {turn.seat === view.out ? 'You went out:' : 'You laid:'}
          {:else if turn.seat === view.out}
            <bdi class="clipped">{name}</bdi> went out:
          {:else}
            <bdi class="clipped">{name}</bdi> laid:
          {/if}
        </span>
        <strong>{words.map(written).join(' · ') || 'no words'}</strong>
      </li>
    {:else if turn.discarded || !live.isYou(turn.seat)}
      <li class="soft">{turnInWords(turn, live)}</li>
    {/if}
  {/each}
</ol>

<style>
  ol {
    max-height: calc(var(--story-lines, 2) * 1lh);
    overflow-y: auto;
    scrollbar-width: none;
  }
  bdi {
    display: inline-block;
    max-width: 45%;
    vertical-align: bottom;
  }
</style>
