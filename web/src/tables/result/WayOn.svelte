<!-- An ending's one button. Its label may arrive late, so its size does not depend on it. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { legend } from '../../app/browser/keyboard';
  import type { Schemas } from '../../app/types';
  import type { Connection } from '../connection/connection.svelte';
  import { isDaily } from '../daily';
  import BotFace from '../faces/BotFace.svelte';
  import { gameHere } from '../game';
  import { AGAIN_KEY, mayAskRematch, playAgain } from '../rematch.svelte';
  import { newTable } from '../starting';
  import { rematchLabel } from './match';

  let { live, counts }: { live: Connection; counts: Promise<Schemas['Counts']> } = $props();
  const table = $derived(live.table);
  const game = gameHere();
</script>

{#if isDaily(table)}
  <a class="button primary large" href={urlOf(`/daily/${table.game}`)}>See your streak</a>
{:else if table.classroom}
  <a class="button primary large" href={urlOf(`/c/${table.classroom}`)}>Your club</a>
{:else if mayAskRematch(live) || table.rematch}
  <button class="button primary large again" onclick={() => playAgain(live)}>
    {#await counts}
      {rematchLabel(table)}
    {:then { next_rival: rival }}
      {#if rival?.climbed && !table.rematch}
        <BotFace level={rival.bot} />Play {rival.name}
      {:else}
        {rematchLabel(table)}
      {/if}
    {:catch}
      {rematchLabel(table)}
    {/await}
    <kbd class="keyboard-only" aria-hidden="true">{legend(AGAIN_KEY)}</kbd>
  </button>
{:else if live.bigScreen}
  <p class="soft small">A rematch will show here.</p>
{:else}
  <button class="button primary large" onclick={() => newTable(game())}>Play with friends</button>
  {#if table.max_seats > 1}
    <p class="soft small">If the players start a rematch, you can sit down at it.</p>
  {/if}
{/if}

<style>
  .button {
    min-height: max(54px, 3rem);
    padding: 0 0.6em;
  }
  .again {
    --avatar: 38px;
    font-size: min(1.15rem, 7vw);
    white-space: nowrap;
  }
</style>
