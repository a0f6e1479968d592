<script lang="ts">
  import { urlOf } from '../../app/base';
  import { listed } from '../../app/format';
  import { toldApart } from '../../app/namesakes';
  import { Followed } from '../../app/live/followed.svelte';
  import type { Schemas } from '../../app/types';
  import { gameCalled, GAMES } from '../../games';
  import LinkRow from '../../ui/LinkRow.svelte';
  import { namesOf, titleOf } from '../../moderation/report/reportable';
  import ReportButton from '../../moderation/report/ReportButton.svelte';

  const tables = new Followed<Schemas['PublicTable'][]>(() => '/tables');
  const shown = $derived(
    toldApart(
      (tables.value ?? []).map((table) => ({
        ...table,
        people: table.names.map((name, at) => ({ name, player: table.players[at] ?? null })),
      })),
    ),
  );
  const reportables = $derived([
    ...shown.flatMap(titleOf),
    ...namesOf(shown.flatMap(({ people }) => people)),
  ]);
</script>

<section class="stack" aria-label="Public tables">
  <ul class="tables">
    {#each shown as { code, game: id, options, title, status, people, has_room } (code)}
      {const game = $derived(gameCalled(id)!)}
      {const mode = $derived(game.variant?.(options))}
      {const kind = $derived([title && game.title, mode].filter(Boolean).join(' · '))}

      <LinkRow
        href={urlOf(`/t/${code}`)}
        action={has_room && status === 'waiting' ? 'Join' : 'Watch'}
      >
        <strong class="clipped"><bdi>{title || game.title}</bdi></strong>
        {#if kind}<small class="soft">{kind}</small>{/if}
        <small class="soft clipped"><bdi>{listed(people.map(({ name }) => name))}</bdi></small>
      </LinkRow>
    {:else}
      <li class="soft">
        {tables.refusal
          ? 'The list did not load. Trying again…'
          : 'None just now. A host can make theirs public under “People, access and big screen”.'}
      </li>
    {/each}
  </ul>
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
</style>
