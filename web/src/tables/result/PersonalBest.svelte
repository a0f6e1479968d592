<!-- A solo game beside the player's best and their recent average. -->
<script lang="ts">
  import { request } from '../../app/api';
  import { figure } from '../../app/format';
  import type { Schemas } from '../../app/types';
  import type { Connection } from '../connection/connection.svelte';

  type Props = { live: Connection; value: number; measure: 'seconds' | 'points' };
  let { live, value, measure }: Props = $props();
  const beats = (best: number) => (measure === 'seconds' ? value < best : value > best);
</script>

{#await request<Schemas['Comparison']>('GET', `/me/games/${live.code}`) then past}
  {#if past.counts && (past.best === null || beats(past.best))}
    <p class="best">{past.best === null ? 'Your first record' : 'A new best!'}</p>
  {/if}
  {#if past.best !== null && past.recent_average !== null}
    <p class="soft small figures">
      <span>Best before: <strong>{figure(past.best, measure)}</strong></span>
      <span>Recent average: <strong>{figure(past.recent_average, measure)}</strong></span>
    </p>
  {/if}
{:catch}
  <!-- A spectator has no record of this game, and nor has someone who gave it up. -->
{/await}

<style>
  span {
    display: inline-block;
    margin-inline: 0.3em;
  }
  /* Stuck on the ending's corner, so that its late arrival moves nothing. */
  .best {
    position: absolute;
    top: 8px;
    right: 8px;
    width: min-content;
    min-width: 28%;
    padding: 0.3em 0.4em;
    border-radius: 0.7em;
    box-shadow: 0 2px 6px #0005;
    font-size: max(14px, min(1rem, 4.4vw));
    line-height: 1.15;
    rotate: 5deg;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
  }
</style>
