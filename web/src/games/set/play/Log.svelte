<script lang="ts">
  import { aFrameLater } from '../../../app/browser/afterPaint.svelte';
  import { duration, wholeDuration } from '../../../app/format';
  import Face from '../../../tables/faces/Face.svelte';
  import Cards from '../cards/Cards.svelte';
  import type { Live, LivePuzzle } from '../types';

  let { live }: { live: Live | LivePuzzle } = $props();
  const { view, seats } = $derived(live.table);
  const written = $derived(seats.length === 1 ? duration : wholeDuration);
  const log = aFrameLater(() => view.log);
</script>

{#if log.current.length}
  <ol class="stack" reversed>
    {#each log.current.toReversed() as take, index (log.current.length - index)}
      {const seat = $derived(seats[take.seat]!)}
      <li class="row wrap">
        <Face {seat} index={take.seat} />
        <span class="grow who small">
          <bdi class="clipped">{live.nameOf(take.seat)}</bdi>
          <span class="soft figures">{written(take.time)}</span>
        </span>
        <span class={['taken', { many: take.cards.length > 3 }]}>
          <Cards cards={take.cards} upright={take.cards.length > 3} />
        </span>
      </li>
    {/each}
  </ol>
{:else}
  <p class="soft small centred">Sets appear here as they are taken.</p>
{/if}

<style>
  ol {
    --avatar: 1.6rem;
    --card-width: 3.2rem;
    gap: 0.5rem;
  }
  /* Lets the browser keep what it painted, and not redo the list at every pick. */
  ol,
  li {
    isolation: isolate;
  }
  .taken {
    flex: none;
    max-width: 100%;
  }
  .many {
    --card-width: 1.7rem;
  }
  .who {
    display: grid;
    flex-basis: 3.6rem;
    line-height: 1.2;
  }
</style>
