<script lang="ts">
  import { request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import { phrase, plural } from '../../app/languages/words';
  import { toldApart } from '../../app/namesakes';
  import { choiceInUrl } from '../../app/router.svelte';
  import type { Schemas } from '../../app/types';
  import { GAMES } from '../../games';
  import { categoryInWords } from '../../games/words';
  import type { GameEntry } from '../../tables/game';
  import { BECAUSE } from '../../tables/result/counting';
  import DidNotLoad from '../../ui/page/DidNotLoad.svelte';
  import Page from '../../ui/page/Page.svelte';
  import { namesOf, rowOf } from '../../moderation/report/reportable';
  import ReportButton from '../../moderation/report/ReportButton.svelte';
  import { currentDay } from './currentDay.svelte';
  import { ALL_TIME, PERIODS, startOf } from './periods';
  import type { Line } from './places';
  import Ranking from './Ranking.svelte';
  import { reportsOf, withReplay } from './results';

  let { game }: { game: GameEntry } = $props();
  const mode = choiceInUrl('mode', 'classic');
  const chosen = choiceInUrl('period', ALL_TIME.id);
  const day = currentDay();
  const period = $derived(PERIODS.find(({ id }) => id === chosen.value) ?? ALL_TIME);

  function load() {
    const query = `mode=${encodeURIComponent(mode.value)}`;
    const firstDay = period.firstDay(day.value);
    const since = firstDay ? `&since=${startOf(firstDay)}` : '';
    const path = `/leaderboards/${game.id}?${query}${since}`;
    return request<Schemas['Leaderboard']>('GET', path).then(toldApart);
  }
  let board = $derived(load());

  function asLine(rated: Schemas['Rated']): Line {
    return {
      ...rated,
      figure: rated.rating,
      measure: 'points',
      note: rated.provisional ? phrase('provisional') : plural(rated.games, '# game', '# games'),
    };
  }
</script>

<Page title="{game.title} leaderboards">
  <h1>Leaderboards</h1>
  <div class="row wrap">
    {#each GAMES as { id, title } (id)}
      <a
        class={['button', { primary: id === game.id }]}
        aria-current={id === game.id}
        href={urlOf(`/leaders/${id}${period === ALL_TIME ? '' : `?period=${period.id}`}`)}
      >
        {title}
      </a>
    {/each}
    {#await game.load() then { modes }}
      {#if modes}
        <select aria-label="Mode" bind:value={mode.value}>
          {#each modes as [name, title] (name)}<option value={name}>{title}</option>{/each}
        </select>
      {/if}
    {/await}
  </div>
  <div class="row wrap">
    <div class="periods" role="group" aria-label="Period">
      {#each PERIODS as { id, title } (id)}
        <button class="button" aria-pressed={id === period.id} onclick={() => (chosen.value = id)}>
          {title}
        </button>
      {/each}
    </div>
    <p class="soft small">{period.about}</p>
  </div>
  {#await board then { ratings, own_rating, solo, own_solo, why_no_solo, category_key }}
    <div class="side-by-side">
      <section class="panel stack">
        <div>
          <h2>Best alone</h2>
          <p class="soft small">{categoryInWords(game.id, category_key)}, unaided.</p>
        </div>
        <Ranking
          top={solo.map(withReplay)}
          own={own_solo && {
            ...own_solo,
            line: withReplay(own_solo.line),
            above: own_solo.above.map(withReplay),
          }}
        >
          {#if why_no_solo}
            <p>You have no place. Your last game is not listed: {BECAUSE[why_no_solo]}.</p>
          {:else}
            <p>{period.noPlace} Finish a game alone, with no house rules.</p>
          {/if}
        </Ranking>
      </section>
      <section class="panel stack">
        <div>
          <h2>Ratings</h2>
          <p class="soft small">
            {period.whoIsRated}
            A rating is provisional, and comes last, until its owner has played three people.
          </p>
        </div>
        <Ranking
          top={ratings.map(asLine)}
          own={own_rating && {
            line: asLine(own_rating.line),
            of: own_rating.of,
            above: own_rating.above.map(asLine),
          }}
        >
          <p>
            {period.noPlace} Finish a game against someone, with no bot, hints or chosen deal.
          </p>
        </Ranking>
      </section>
    </div>
    {const results = [...solo, ...(own_solo?.above ?? [])]}
    {const rated = [...ratings, ...(own_rating?.above ?? [])]}
    <ReportButton
      label="Report a name or a result…"
      items={[
        ...reportsOf(results),
        ...rated.flatMap((row) =>
          rowOf('rating', row, String(row.rating), { game: game.id, mode: mode.value }),
        ),
        ...namesOf([...results, ...rated]),
      ]}
    />
  {:catch error}
    <DidNotLoad {error} retry={() => (board = load())} />
  {/await}
</Page>

<style>
  select {
    flex: 1 1 7rem;
    width: 7rem;
    max-width: 14rem;
  }
  .periods {
    display: flex;
    flex: 0 1 22rem;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--raised);
  }
  .periods button {
    flex: auto;
    padding: 0 0.6em;
  }
</style>
