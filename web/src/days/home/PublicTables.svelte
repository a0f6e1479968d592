<!-- The lobby's tables to join, and its games to watch. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { untappableAfter } from '../../app/changes.svelte';
  import type { Followed } from '../../app/live/followed.svelte';
  import { toldApart } from '../../app/namesakes';
  import type { Schemas } from '../../app/types';
  import { gameCalled, GAMES } from '../../games';
  import { namesOf, titleOf } from '../../moderation/report/reportable';
  import ReportButton from '../../moderation/report/ReportButton.svelte';
  import { me } from '../../people/me.svelte';
  import PlayerName from '../../people/PlayerName.svelte';
  import { playSomeone } from '../../tables/starting';

  let { tables }: { tables: Followed<Schemas['PublicTable'][]> } = $props();
  const shown = $derived(
    toldApart(
      (tables.value ?? []).map((table) => ({
        ...table,
        people: table.names.map((name, at) => ({ name, player: table.players[at] ?? null })),
      })),
    ),
  );
  type Shown = (typeof shown)[number];
  const seeks = ({ matched, status, players }: Shown) =>
    matched && status === 'waiting' && players.length === 1;
  const takesPlayers = (table: Shown) =>
    seeks(table) || (table.has_room && table.status === 'waiting');
  const reportables = $derived([
    ...shown.flatMap(titleOf),
    ...namesOf(shown.flatMap(({ people }) => people)),
  ]);
</script>

{#snippet group(heading: string, action: string, members: Shown[])}
  {#if members.length}
    <h3>{heading}</h3>
    <ul class="tables">
      {#each members as table (table.code)}
        {const game = $derived(gameCalled(table.game)!)}
        {const kind = $derived([table.title && game.title, game.variant?.(table.options)])}
        {const yours = $derived(table.players.includes(me.id))}
        <li class="row wrap">
          <span class="grow about">
            <strong class="clipped"><bdi>{table.title || game.title}</bdi></strong>
            {#if kind.some(Boolean)}<small class="soft">
                {kind.filter(Boolean).join(' · ')}
              </small>{/if}
            <small class="row wrap soft people">
              {#each table.people as person, at (at)}<PlayerName {...person} />{/each}
            </small>
          </span>
          {#if seeks(table) && !yours}
            <button class="button compact primary" onclick={() => playSomeone(game)}>Play</button>
          {:else}
            <a class="button compact" href={urlOf(`/t/${table.code}`)}>
              {yours ? 'Go back' : action}
            </a>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<section
  class="stack"
  aria-label="Public tables"
  {@attach untappableAfter(() => shown.map((each) => each.code + takesPlayers(each)).join())}
>
  {@render group('Tables to join', 'Join', shown.filter(takesPlayers))}
  {@render group(
    'Games to watch',
    'Watch',
    shown.filter((table) => !takesPlayers(table)),
  )}
  {#if !shown.length}
    <p class="soft">
      {tables.refusal
        ? 'The list did not load. Trying again…'
        : 'None just now. A host can make theirs public under “People, access and big screen”.'}
    </p>
  {/if}
  <a class="row" href={urlOf(`/leaders/${GAMES[0]!.id}`)}>Leaderboards</a>
  <ReportButton label="Report a name or title…" items={reportables} />
</section>

<style>
  section {
    gap: 0.3rem;
  }
  a {
    min-height: 44px;
  }
  li {
    padding: 0.3rem 0;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .people {
    gap: 0 0.7rem;
  }
  .about {
    display: grid;
    flex-basis: 6rem;
    line-height: 1.3;
  }
</style>
