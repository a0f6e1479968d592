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

<p class="headline figures">{figure(value, measure)}</p>
{#await request<Schemas['Comparison']>('GET', `/me/games/${live.code}`) then past}
  {#if past.counts && (past.best === null || beats(past.best))}
    <p class="best">{past.best === null ? 'Your first record' : 'A new best!'}</p>
  {/if}
  <p class="soft small figures">
    {#if past.best !== null && past.recent_average !== null}
      <span>Best before: <strong>{figure(past.best, measure)}</strong></span>
      <span>Recent average: <strong>{figure(past.recent_average, measure)}</strong></span>
    {/if}
  </p>
{:catch}
  <!-- A spectator has no record of this game, and nor has someone who gave it up. -->
{/await}

<style>
  span {
    display: inline-block;
    margin-inline: 0.3em;
  }
  .best {
    justify-self: center;
    padding: 0.1rem 0.8rem;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 700;
  }
</style>
