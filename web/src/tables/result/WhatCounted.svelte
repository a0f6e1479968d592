<!-- A rating's change, the next rival, a daily's rank and a friend's mark, or else why not. -->
<script lang="ts">
  import { host } from '../../app/host';
  import type { Schemas, Table } from '../../app/types';
  import { isDaily } from '../daily';
  import { mentionsRatings } from './counting';
  import { dealLine, ratingLine, recordLine, rivalLine } from './outcome';

  type Props = { table: Table; counts: Promise<Schemas['Counts']>; retry: () => void };
  let { table, counts, retry }: Props = $props();
</script>

{#await counts then { rating, record, daily, deal, next_rival: rival }}
  {const rated = $derived(mentionsRatings(table) ? ratingLine(rating) : null)}
  {const noRecord = $derived(
    (record.held_back || record.why_not !== rating.why_not) && recordLine(record, isDaily(table)),
  )}
  <div class="counted figures">
    {#if daily && !host.device}<p><strong>Rank {daily.rank}</strong> of {daily.of} so far</p>{/if}
    {#if deal}<p><strong>{dealLine(deal, table.seats.length)}</strong></p>{/if}
    {#if rival}
      <p class={rival.climbed > 0 ? 'moved-up' : 'soft'}>{rivalLine(rival)}</p>
    {:else if rated}
      <p class={{ 'soft small': rating.why_not }}>{rated}</p>
    {/if}
    {#if noRecord}<p class="soft small">{noRecord}</p>{/if}
  </div>
{:catch}
  <button class="button compact" onclick={retry}> See what this game counted for </button>
{/await}

<style>
  .counted {
    overflow-wrap: anywhere;
  }
  .moved-up {
    font-weight: 700;
  }
  .counted:not(:has(p)) {
    display: none;
  }
</style>
