<!-- Each game's own settings: folded under its title, or alone and open at its table. -->
<script lang="ts">
  import { GAMES } from './index';
  import Fold from '../ui/Fold.svelte';
  import TryAgain from '../ui/page/TryAgain.svelte';

  let { playing }: { playing?: string } = $props();
</script>

{#each GAMES.filter(({ id }) => !playing || id === playing) as game (game.id)}
  {#await game.load() then { Settings }}
    {#if Settings}
      <Fold title="{game.title} settings" open={Boolean(playing)}><Settings /></Fold>
    {/if}
  {:catch}
    <TryAgain message="The settings for {game.title} did not load." />
  {/await}
{/each}
