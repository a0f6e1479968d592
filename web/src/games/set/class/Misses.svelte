<!-- The kinds of set that a club's members overlook, together or one by one. -->
<script lang="ts">
  import { urlOf } from '../../../app/base';
  import { Fetched } from '../../../app/fetched.svelte';
  import { listed } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import type { Schemas } from '../../../app/types';
  import HabitBars from '../../../records/profile/HabitBars.svelte';
  import Choice from '../../../ui/fields/Choice.svelte';
  import { FEATURE_NAMES } from '../cards/flaws';
  import { setWords } from '../words';

  let { club }: { club: string } = $props();
  const report = new Fetched<Schemas['ClubMisses']>(() => `/classes/${club}/misses/set`);
  void report.refresh();
  let chosen = $state('');

  const blindSpots = ({ overview, details }: Schemas['SetMisses']) =>
    [...overview, ...details].filter((each) => each.blind_spot).map(setWords.habit);
  const members = $derived(report.value?.members ?? []);
  const shown = $derived(
    members.find(({ player }) => player === chosen)?.misses ?? report.value?.everyone,
  );
  const withBlindSpots = $derived(members.filter(({ misses }) => blindSpots(misses).length));
</script>

{#if report.refusal}
  <div class="row wrap" role="alert">
    <p class="bad grow">{report.refusal.message}</p>
    <button class="button" onclick={() => report.refresh()}>Try again</button>
  </div>
{:else if !report.value || !shown}
  <p class="soft" role="status">Going through the club’s games…</p>
{:else if !report.value.games}
  <p class="soft">Nothing yet. This fills in as the members play SET here, on screens.</p>
{:else}
  <Choice
    label="Who"
    choices={[
      ['', 'Everyone'],
      ...members.map((each): [string, string] => [each.player, each.name]),
    ]}
    bind:value={chosen}
  />
  {#if shown.sample < shown.needed}
    <p class="soft">
      {plural(
        shown.sample,
        `Too soon to be sure: it takes ${shown.needed} sets picked from among several, and so far there is #.`,
        `Too soon to be sure: it takes ${shown.needed} sets picked from among several, and so far there are #.`,
      )}
    </p>
  {:else}
    {#each blindSpots(shown) as label (label)}
      <p><strong class="bad">Overlooked: {label}.</strong></p>
    {:else}
      <p>No kind of set is clearly overlooked.</p>
    {/each}
  {/if}
  {#if !chosen && withBlindSpots.length}
    <p>With a blind spot of their own: {listed(withBlindSpots.map(({ name }) => name))}.</p>
  {/if}
  {#if shown.sample}
    <p class="soft small">Of the sets taken while there was another to take:</p>
    <HabitBars game="set" habits={shown.overview} />
    <details>
      <summary>By feature</summary>
      <div class="stack">
        <HabitBars game="set" habits={shown.details.filter((each) => each.expected)} />
      </div>
    </details>
  {/if}
  {#if shown.wrong_claims}
    <h3>
      {plural(
        shown.wrong_claims,
        'What did not fit, in # wrong claim',
        'What did not fit, in # wrong claims',
      )}
    </h3>
    <dl>
      {#each Object.entries(shown.did_not_fit) as [feature, count] (feature)}
        <div>
          <dt class="soft small">{FEATURE_NAMES[feature]}</dt>
          <dd class="figures">{count}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  <p class="soft small">
    {chosen
      ? 'From their games in this club. Only its leaders see this.'
      : plural(
          report.value.games,
          'From # game in this club. Only its leaders see this.',
          'From # games in this club. Only its leaders see this.',
        )}
  </p>
{/if}
<a class="button" href={urlOf('/tools/set/worksheets')}>Print worksheets</a>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
    gap: 0.3rem;
    margin: 0;
    text-align: center;
  }
  dl div {
    padding: 0.4rem 0;
    border-radius: 10px;
    background: var(--raised);
  }
  dd {
    margin: 0;
    font: 600 1.4rem var(--display);
  }
  a {
    justify-self: start;
  }
</style>
