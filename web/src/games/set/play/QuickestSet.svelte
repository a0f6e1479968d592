<script lang="ts">
  import { decimal, plainSeconds } from '../../../app/format';
  import Highlight from '../../../tables/result/Highlight.svelte';
  import Cards from '../cards/Cards.svelte';
  import type { Live, LivePuzzle } from '../types';
  import { quickestSet } from './story';

  let { live, deal = 1 }: { live: Live | LivePuzzle; deal?: number } = $props();
  const best = $derived(quickestSet(live.table.view.log, deal, live));

  function captionOf(seat: number, seconds: number): string {
    // Only someone alone races the clock.
    const time = live.table.seats.length === 1 ? plainSeconds(seconds) : decimal(seconds, 1);
    if (deal > 1) {
      return live.isYou(seat)
        ? `Your quickest set of the last deal took ${time}\u00a0s.`
        : `${live.nameOf(seat)} took the last deal’s quickest set, in ${time}\u00a0s.`;
    }
    return live.isYou(seat)
      ? `Your quickest set took ${time}\u00a0s.`
      : `${live.nameOf(seat)} took the quickest set, in ${time}\u00a0s.`;
  }
</script>

{#if best}
  {const many = $derived(best.cards.length > 3)}
  <div class={{ many }}>
    <Highlight caption={captionOf(best.seat, best.seconds)}>
      <Cards cards={best.cards} upright={many} />
    </Highlight>
  </div>
{/if}

<style>
  div {
    --card-width: min(7.5rem, 14vh);
  }
  .many {
    --card-width: min(3.6rem, 8vh);
  }
</style>
