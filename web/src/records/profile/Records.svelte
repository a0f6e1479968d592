<!-- The best for each mode and rule set. Choosing one plots it over time. -->
<script lang="ts">
  import { request } from '../../app/api';
  import { figure } from '../../app/format';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import { categoryInWords } from '../../games/words';
  import Plot from './Plot.svelte';

  let { records }: { records: Schemas['PersonalBest'][] } = $props();
  let chosen = $derived(records[0]);

  function progress({ game, category_key }: Schemas['PersonalBest']): Promise<number[]> {
    const category = encodeURIComponent(category_key!);
    return request('GET', `/me/progress?game=${game}&category=${category}`);
  }
</script>

<section class="panel stack">
  <h2>Records</h2>
  {#if chosen}
    <div class="plot">
      {#await progress(chosen) then figures}
        <Plot {figures} measure={chosen.kind} />
      {:catch error}
        <p class="bad">{error.message}</p>
      {/await}
    </div>
    <div>
      {#each records as record (record.game + record.label)}
        <button class="row" aria-pressed={record === chosen} onclick={() => (chosen = record)}>
          <span class="grow">
            <strong>{gameCalled(record.game)?.title}</strong>
            <span class="soft small">{categoryInWords(record.game, record.category_key!)}</span>
          </span>
          <strong class="figures">{figure(record.figure, record.kind)}</strong>
        </button>
      {/each}
    </div>
  {:else}
    <p class="soft">Finish a game with no hint, pause or chosen deal, and your best shows here.</p>
  {/if}
</section>

<style>
  .plot {
    display: grid;
    align-content: center;
    aspect-ratio: 320 / 130;
  }
  button {
    width: 100%;
    min-height: 44px;
    padding: 0.2rem 0.6rem;
    border-radius: 10px;
    line-height: 1.2;
    text-align: left;
  }
  [aria-pressed='true'] {
    background: var(--raised);
  }
</style>
