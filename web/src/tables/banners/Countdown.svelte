<!-- The table's timer that is about to act, and what it will do. -->
<script lang="ts">
  import type { Connection } from '../connection/connection.svelte';
  import { secondsLeft } from '../connection/serverTime';
  import { go } from '../../app/router.svelte';
  import { playsAlone } from '../seats';
  import Banner from './Banner.svelte';
  import { countdownShown } from './countdownShown';

  let { live }: { live: Connection } = $props();
  const table = $derived(live.table);
  const shown = $derived(
    table.countdowns.length
      ? countdownShown(table, live.own, live.parts?.wentOnWithout?.(table))
      : null,
  );

  async function stepOut() {
    const result = `/t/${table.last_game}`;
    if (await live.ask(`/seats/${live.ownSeat}`, undefined, 'DELETE'))
      go(result, { replace: true });
  }
</script>

{#if table.starts_at}
  <Banner
    text="Get ready: the cards are dealt at zero."
    seconds={secondsLeft(live, table.starts_at)}
    tone="urgent"
  >
    {#if table.last_game && table.you !== null && !playsAlone(table)}
      <button class="button" onclick={stepOut}>Not this time</button>
    {/if}
    {#if live.actsAsHost || (table.you !== null && !table.classroom)}
      <button class="button primary" onclick={() => live.ask('/hold')}>Hold on</button>
    {/if}
  </Banner>
{:else if shown}
  <Banner
    text={shown.text}
    seconds={secondsLeft(live, shown.until)}
    tone={shown.mine ? 'urgent' : undefined}
  >
    {#if shown.stoppable}
      <button class="button primary" onclick={() => live.ask('/back')}>Still looking</button>
    {/if}
  </Banner>
{/if}
