<script lang="ts">
  import { isolated, signed } from '../../app/format';
  import Icon from '../../ui/Icon.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import Face from '../faces/Face.svelte';
  import { nameOn } from '../faces/marks';
  import { ranksLast } from './counting';
  import { winnersOf } from './outcome';

  type Props = { live: Connection; scores: number[]; note?: (seat: number) => string };
  let { live, scores, note }: Props = $props();
  const won = (seat: number) => winnersOf(live.table).includes(seat);
  const last = (seat: number) => live.table.ranked_last.includes(seat);
  const ranked = $derived(
    live.table.seats
      .map((seat, index) => ({
        ...seat,
        name: nameOn(seat, live.bigScreen),
        index,
        score: scores[index] ?? 0,
      }))
      .sort(
        (a, b) =>
          +last(a.index) - +last(b.index) || b.score - a.score || +won(b.index) - +won(a.index),
      ),
  );
</script>

<ol class={{ many: ranked.length > 4 }}>
  {#each ranked as seat (seat.index)}
    <li class={['row', { won: won(seat.index) }]}>
      <Face {seat} index={seat.index} />
      <bdi class="clipped">{seat.name}</bdi>
      {#if won(seat.index)}<Icon name="crown" /><span class="unseen">winner</span>{/if}
      <span class="note soft small">
        {last(seat.index) ? 'ranks last' : note?.(seat.index)}
      </span>
      <strong class="figures">{signed(seat.score)}</strong>
    </li>
  {/each}
</ol>
{#each live.table.ranked_last as seat, at (seat)}
  {const why = $derived(live.table.why_last[at])}
  {#if why}
    <p class="soft small">
      {ranksLast(isolated(live.table.seats[seat]!.name), why)}
    </p>
  {/if}
{/each}

<style>
  ol {
    --avatar: 1.7rem;
    padding: 0;
    list-style: none;
  }
  .many {
    columns: 13rem;
  }
  li {
    margin-bottom: 2px;
    break-inside: avoid;
    padding: 0.25rem 0.7rem 0.25rem 0.4rem;
    border-radius: 12px;
  }
  .won {
    background: var(--raised);
    font-weight: 600;
  }
  .note {
    flex: 1 1 auto;
    font-weight: 400;
    text-align: right;
  }
  strong {
    flex: none;
    min-width: 1.4em;
    font-size: 1.25rem;
    text-align: right;
  }
</style>
