<!-- The people whom you have played, and which of them may challenge you. -->
<script lang="ts">
  import type { Home } from '../../app/live/homeFeed.svelte';
  import ChallengeButtons from './ChallengeButtons.svelte';
  import { EVERYONE, setRefused } from './challenges';

  let { challenges }: { challenges: Home['challenges'] } = $props();
  const { rivals, refused, names } = $derived(challenges);
  const takesAny = $derived(!refused.includes(EVERYONE));
</script>

{#snippet undo(whom: string, name: string)}
  <div class="row wrap">
    <span class="grow roomy">You refuse challenges from <bdi>{name}</bdi>.</span>
    <button class="button compact" onclick={() => setRefused(whom, false)}>Allow again</button>
  </div>
{/snippet}

<section aria-label="Your rivals">
  {#if rivals.length}
    <ChallengeButtons rivals={rivals.map((id) => ({ id, name: names[id]! }))} />
  {/if}
  <details class="small">
    <summary class="soft">Who can challenge you</summary>
    <div class="stack">
      {#if takesAny}
        <div class="row wrap">
          <span class="grow roomy">Only people who have finished a game with you.</span>
          <button class="button compact" onclick={() => setRefused(EVERYONE, true)}>
            Refuse everyone
          </button>
        </div>
      {/if}
      {#each refused as whom (whom)}{@render undo(whom, names[whom] ?? whom)}{/each}
    </div>
  </details>
</section>

<style>
  .stack {
    overflow-wrap: anywhere;
  }
</style>
