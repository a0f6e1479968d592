<script lang="ts">
  import { timeLeft } from '../../app/format';
  import Overlay from '../../ui/Overlay.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { secondsLeft } from '../connection/serverTime';

  let { live }: { live: Connection } = $props();
  const table = $derived(live.table);
  const seated = $derived(table.you !== null);
  const untilAnyoneMay = $derived(
    table.anyone_resumes_at ? secondsLeft(live, table.anyone_resumes_at) : null,
  );
</script>

<Overlay title="Paused">
  {#if !table.paused_by_host && seated}
    <p class="soft">The game is waiting for you.</p>
    <button class="button primary large" onclick={() => live.ask('/back')}>I’m back</button>
  {:else if !table.paused_by_host}
    <p class="soft">The game goes on when a player is back.</p>
  {:else}
    {#if !live.actsAsHost}
      <p class="soft">
        {table.classroom ? 'The leader has paused the game.' : 'The host has paused the game.'}
      </p>
    {/if}
    {#if untilAnyoneMay}
      <p class="soft small figures">Any player can resume it in {timeLeft(untilAnyoneMay)}.</p>
    {/if}
    {#if live.actsAsHost || (seated && untilAnyoneMay === 0)}
      <button class="button primary large" onclick={() => live.ask('/resume')}>Resume</button>
    {/if}
  {/if}
</Overlay>
