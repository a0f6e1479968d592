<!-- Some games, after anything else that belongs with them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HomeGame } from '../../../app/live/homeFeed.svelte';
  import GameRow from './GameRow.svelte';

  const SHOWN_AT_FIRST = 4;

  interface Props {
    games: HomeGame[];
    now: number;
    colours: Record<string, string>;
    children?: Snippet;
  }
  let { games, now, colours, children }: Props = $props();
  let showAll = $state(false);
</script>

<div class="stack">
  <ul class="paper">
    {@render children?.()}
    {#each showAll ? games : games.slice(0, SHOWN_AT_FIRST) as game (game.code)}
      <GameRow {game} {now} colour={colours[game.code]!} />
    {/each}
  </ul>
  {#if games.length > SHOWN_AT_FIRST && !showAll}
    <button class="button compact plain" onclick={() => (showAll = true)}>
      Show all {games.length}
    </button>
  {/if}
</div>

<style>
  div {
    gap: 0.3rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.45rem;
  }
</style>
