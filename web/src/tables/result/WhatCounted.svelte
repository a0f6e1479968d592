<!-- A rating's change, a daily's rank and the comparison with a friend's deal, or else why not. -->
<script lang="ts">
  import type { Schemas, Table } from '../../app/types';
  import { isDaily } from '../daily';
  import { dealLine, ratingLine, recordLine } from './outcome';

  type Props = { table: Table; counts: Promise<Schemas['Counts']>; retry: () => void };
  let { table, counts, retry }: Props = $props();
  const alone = $derived(table.seats.length === 1);
</script>

{#await counts then { rating, record, daily, deal }}
  {const rated = $derived(alone ? null : ratingLine(rating))}
  {const noRecord = $derived(
    record.why_not !== rating.why_not && recordLine(record, isDaily(table)),
  )}
  <div class="counted figures">
    {#if daily}<p><strong>Rank {daily.rank}</strong> of {daily.of} so far</p>{/if}
    {#if deal}<p><strong>{dealLine(deal, table.seats.length)}</strong></p>{/if}
    {#if rated}<p class={{ 'soft small': rating.why_not }}>{rated}</p>{/if}
    {#if noRecord}<p class="soft small">{noRecord}</p>{/if}
  </div>
{:catch}
  <button class="button compact" onclick={retry}> See what this game counted for </button>
{/await}

<style>
  .counted {
    overflow-wrap: anywhere;
  }
  .counted:not(:has(p)) {
    display: none;
  }
</style>
