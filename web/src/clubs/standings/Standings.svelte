<!-- The standings of any event or season, on the screen and on paper. -->
<script lang="ts">
  import { asker } from '../../app/askFirst.svelte';
  import { urlOf } from '../../app/base';
  import { plural } from '../../app/languages/words';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';
  import { eventName } from '../rounds/games';
  import type { ClubProps } from '../membership';
  import { Orders } from '../rounds/orders.svelte';
  import { toldApart } from '../../app/namesakes';
  import { Followed } from '../../app/live/followed.svelte';
  import Bracket from './Bracket.svelte';
  import Podium from './Podium.svelte';
  import Ranking from './Ranking.svelte';
  import { onThePodium, rowsOf } from './rows';

  let { club, refresh }: ClubProps = $props();
  const ask = asker();
  const orders = new Orders(() => ({ club, refresh }));
  const path = $derived(`/classes/${club.code}`);
  let chosen = $state<string>();
  const query = $derived(
    chosen ??
      (club.event?.season === club.season ? `event=${club.event.number}` : `season=${club.season}`),
  );
  const events = new Followed<Schemas['EventInfo'][]>(() => `${path}/events`);
  const fetched = new Followed<Schemas['Standings']>(() => `${path}/standings?${query}`);
  const shown = $derived(toldApart(fetched.value));
  const standings = $derived(rowsOf(shown));

  async function beginSeason() {
    const number = club.season + 1;
    const sure = await ask(
      {
        title: `Begin season ${number}?`,
        cost: `Everyone starts again from no points. Season ${club.season} takes no more games, and its standings are kept.`,
        confirm: 'Begin it',
      },
      () => [club.season, club.round_version, club.leading].join(),
    );
    const season = `/season?version=${club.round_version}`;
    if (sure && (await orders.send('PUT', season, { number }))) chosen = `season=${number}`;
  }
  const podium = $derived(onThePodium(shown));
</script>

<div class="row wrap">
  <select class="grow" aria-label="Standings of" bind:value={() => query, (one) => (chosen = one)}>
    {#each { length: club.season }, back (back)}
      {const season = $derived(club.season - back)}
      <option value="season={season}">Season {season}: every game</option>
      {#each events.value?.filter((event) => event.season === season) ?? [] as event (event.number)}
        <option value="event={event.number}">{eventName(event)}</option>
      {/each}
    {/each}
  </select>
  {#if standings.length}
    <button class="button" onclick={() => print()}>Print</button>
    <a
      class="button"
      href={urlOf(`/api${path}/standings.csv?${query}&language=${document.documentElement.lang}`)}
      download="standings-{club.code}.csv"
    >
      CSV
    </a>
  {/if}
</div>
{#if fetched.refusal}<p class="bad" role="alert">{fetched.refusal.message}</p>{/if}
{#if shown}
  {const { name, season, event, bracket } = $derived(shown)}
  {const over = $derived(event ? event.over : season < club.season)}
  <section class="printed-standings stack">
    <header>
      <h2><bdi>{event ? eventName(event) : `Season ${season}`}</bdi></h2>
      <p class="soft">
        <bdi>{name || `Club ${club.code}`}</bdi>
        {#if event}· {plural(event.rounds, '# round', '# rounds')}{/if}
        · {over ? 'Final standings' : 'So far'}
      </p>
    </header>
    {#if podium.length}<div class="felt lead stage"><Podium standings={podium} /></div>{/if}
    {#if event?.redraw_from}
      <p class="panel">A correction has changed who went on, so the later games decide no place.</p>
    {/if}
    {#if bracket.length}<Bracket rounds={bracket} you={me.id} />{/if}
    {#if standings.length}
      <div class="panel ranking"><Ranking {standings} /></div>
    {:else}
      <p class="panel soft centred">No results yet. They appear here as each game ends.</p>
    {/if}
  </section>
{:else if !fetched.refusal}
  <p class="soft">Adding up…</p>
{/if}
<details>
  <summary>How points and ties work</summary>
  <div class="stack">
    <p>
      Each round is worth up to one point: the share of your rivals that you finished above, with
      half for each that you tied. A bye is a whole point, and a missed round is none.
    </p>
    <p>
      Whoever got further in a knockout comes first, and then whoever has more points. If those are
      level, we add up the points of the rivals that each of you met, since stronger rivals are
      harder to beat. A bye counts as a rival on your own points. After that come wins, total score,
      and total time.
    </p>
  </div>
</details>
{#if club.leading}
  <details>
    <summary>Seasons</summary>
    <button class="button" onclick={beginSeason}>Begin season {club.season + 1}</button>
  </details>
{/if}

<style>
  header {
    overflow-wrap: anywhere;
  }
  select {
    flex-basis: 8rem;
    font-weight: 600;
  }
  .stage {
    padding-bottom: 0;
  }
  .ranking {
    padding: 0.4rem min(0.8rem, 1.5vw);
  }
  @media print {
    :global(
      body:has(.printed-standings)
        :not(:has(.printed-standings), .printed-standings, .printed-standings *)
    ) {
      display: none !important;
    }
    :global(:has(.printed-standings)) {
      display: block !important;
      min-height: 0 !important;
      background: none !important;
      color-scheme: light !important;
    }
    section,
    .stage {
      --surface: none;
      --ink: #000;
      --soft: #444;
      --line: #bbb;
      --accent: #000;
      background: none;
      color: #000;
    }
    section {
      display: block;
    }
    section > :global(*) {
      margin-bottom: 8pt;
    }
    .stage,
    .ranking {
      padding: 0;
      border: 0;
    }
    .stage {
      font-size: 9pt;
    }
  }
</style>
