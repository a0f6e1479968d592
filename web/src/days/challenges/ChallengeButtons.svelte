<!-- One button for each person who can be challenged. -->
<script lang="ts">
  import Avatar from '../../ui/Avatar.svelte';
  import type { Rival } from './challenges';
  import ChallengeSheet from './ChallengeSheet.svelte';

  let { rivals, titled = false }: { rivals: Rival[]; titled?: boolean } = $props();
  let chosen = $state.raw<Rival>();
</script>

<div class="row wrap">
  {#if titled}<h3>Challenge</h3>{/if}
  {#each rivals as rival, index (rival.id)}
    <button class="button" onclick={() => (chosen = rival)}>
      <span class="unseen">Challenge</span>
      <Avatar name={rival.name} seat={index + 1} /><bdi class="clipped">{rival.name}</bdi>
    </button>
  {/each}
</div>
{#if chosen}<ChallengeSheet rival={chosen} onclose={() => (chosen = undefined)} />{/if}

<style>
  div {
    gap: 0.4rem;
  }
  h3 {
    margin-right: 0.2rem;
  }
  button {
    position: relative;
    max-width: min(100%, 14rem);
    padding: 0 0.8rem 0 6px;
    border-radius: 22px;
  }
</style>
