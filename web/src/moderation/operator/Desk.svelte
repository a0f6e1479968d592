<!-- The reports, beside ways to find a player and to close a table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { attempt, request } from '../../app/api';
  import { untappableAfter } from '../../app/changes.svelte';
  import { tagOf } from '../../app/namesakes';
  import { Fetched } from '../../app/fetched.svelte';
  import { plural } from '../../app/languages/words';
  import type { Refusal } from '../../app/refusals/refusal';
  import type { Schemas } from '../../app/types';
  import HeldTimes from './HeldTimes.svelte';
  import { plainOrder, questions, type Known } from './orders';
  import PlayerSheet from './PlayerSheet.svelte';
  import ReportCard from './ReportCard.svelte';

  let { shut }: { shut: Snippet<[Refusal]> } = $props();
  const { closeTable } = questions();
  const waiting = Fetched.whileShown<Schemas['Reports']>('/operator/reports');
  const refresh = () => waiting.refresh();
  let search = $state('');
  let code = $state('');
  let found = $state.raw<Known[]>();
  let opened = $state<string>();

  async function find(event?: SubmitEvent) {
    event?.preventDefault();
    const path = `/operator/players?search=${encodeURIComponent(search)}`;
    found = await attempt(() => request('GET', path));
  }

  function closeTyped(event: SubmitEvent) {
    event.preventDefault();
    void closeTable(code.trim().toUpperCase()).then(refresh);
  }

  function closeSheet() {
    opened = undefined;
    void refresh();
    if (found) void find();
  }
</script>

{#if waiting.refusal?.status === 403}
  {@render shut(waiting.refusal)}
{:else}
  <main class="stack">
    <header class="row wrap">
      <h1 class="grow">Keeping order</h1>
      <button
        class="button"
        onclick={() => plainOrder('Locked.', 'DELETE', '/session').then(refresh)}
      >
        Lock
      </button>
    </header>
    {#if waiting.refusal}<p class="bad" role="alert">{waiting.refusal.message}</p>{/if}
    <div
      class="side-by-side"
      {@attach untappableAfter(() => String(waiting.value?.reports.map(({ id }) => id) ?? []))}
    >
      <section class="stack" aria-label="Reports">
        {#if waiting.value}
          {const { reports, closed, people } = $derived(waiting.value)}
          {#if reports.length}<h2>{plural(reports.length, '# report', '# reports')}</h2>{/if}
          {#each reports as report (report.id)}
            <ReportCard {report} {people} {refresh} open={(id) => (opened = id)} />
          {:else}
            <p class="panel">All is quiet: no report is waiting.</p>
          {/each}
          {#if closed.length}
            <details>
              <summary>{plural(closed.length, '# closed report', '# closed reports')}</summary>
              <div class="stack">
                <p class="soft small">Each is deleted 30 days after it was closed.</p>
                {#each closed as report (report.id)}
                  <ReportCard {report} {people} {refresh} open={(id) => (opened = id)} />
                {/each}
              </div>
            </details>
          {/if}
        {/if}
      </section>
      <div class="stack">
        <form class="panel stack" onsubmit={find}>
          <h2>Players</h2>
          <p class="soft small">By name or #tag. An empty search finds those who are banned.</p>
          <div class="row">
            <input class="grow" aria-label="Name or tag" autocomplete="off" bind:value={search} />
            <button class="button">Find</button>
          </div>
          {#each found ?? [] as { id, name, banned } (id)}
            <button type="button" class="button" onclick={() => (opened = id)}>
              <bdi class="clipped">{name}</bdi>
              <small class="soft">{tagOf(id)}{banned ? ' · banned' : ''}</small>
            </button>
          {:else}
            {#if found}<p class="soft">Nobody.</p>{/if}
          {/each}
        </form>
        <form class="panel stack" onsubmit={closeTyped}>
          <h2>Close a table</h2>
          <div class="row">
            <input
              class="grow"
              aria-label="Table’s code"
              placeholder="Its code"
              required
              bind:value={code}
            />
            <button class="button">Close…</button>
          </div>
        </form>
        <HeldTimes open={(id) => (opened = id)} />
      </div>
    </div>
  </main>
  {#if opened}
    {#key opened}<PlayerSheet id={opened} open={(id) => (opened = id)} onclose={closeSheet} />{/key}
  {/if}
{/if}

<style>
  main {
    max-width: 62rem;
    margin: auto;
    padding: 1rem 14px 2rem;
  }
  summary {
    padding: 0.7rem 0;
    font-weight: 600;
    cursor: pointer;
  }
  small {
    flex: none;
  }
</style>
