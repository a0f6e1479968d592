<script lang="ts">
  import { askFirst } from '../../../app/askFirst.svelte';
  import { dateAndTime, listed, signed } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import { download } from './csv';
  import { deleteEarlier, earlierSheets, reopen } from './keptSheets.svelte';
  import { countedRounds, namesOn, totalsOn, type Sheet } from './sheet';

  const newestFirst = $derived(earlierSheets());

  function scores(kept: Sheet): string {
    const totals = totalsOn(kept);
    return listed(namesOn(kept).map((name, seat) => `${name} ${signed(totals[seat]!)}`));
  }

  async function remove(id: string, kept: Sheet) {
    const cost = `The sheet of ${dateAndTime(kept.begunAt)} goes for good: ${scores(kept)}.`;
    const question = { title: 'Delete this sheet?', cost, confirm: 'Delete it', danger: true };
    if (await askFirst(question)) deleteEarlier(id);
  }
</script>

{#if newestFirst.length}
  <section class="panel stack" aria-label="Earlier sheets">
    <h2>Earlier sheets</h2>
    <p class="soft small">Reopening one moves the sheet in use to this list.</p>
    <ul class="stack">
      {#each newestFirst as [id, kept] (id)}
        <li class="stack">
          <p class="soft small">
            {dateAndTime(kept.begunAt)} · {plural(
              kept.rules.rounds,
              `${countedRounds(kept).length} of # round`,
              `${countedRounds(kept).length} of # rounds`,
            )}
          </p>
          <p>{scores(kept)}</p>
          <div class="row wrap">
            <button class="button compact" onclick={() => (reopen(id), scrollTo(0, 0))}>
              Reopen
            </button>
            <button class="button compact" onclick={() => download(kept)}>Export</button>
            <button class="button compact" onclick={() => remove(id, kept)}>Delete</button>
          </div>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li {
    gap: 0.3rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
