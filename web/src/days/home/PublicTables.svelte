<script lang="ts">
  import { urlOf } from '../../app/base';
  import { listed } from '../../app/format';
  import { toldApart } from '../../app/namesakes';
  import type { Followed } from '../../app/live/followed.svelte';
  import type { Schemas } from '../../app/types';
  import { gameCalled, GAMES } from '../../games';
  import Fold from '../../ui/Fold.svelte';
  import LinkRow from '../../ui/LinkRow.svelte';
  import { namesOf, titleOf } from '../../moderation/report/reportable';
  import ReportButton from '../../moderation/report/ReportButton.svelte';

  /** Above other things it stays folded, since a list that grows would move them. */
  type Props = { tables: Followed<Schemas['PublicTable'][]>; leading?: boolean };
  let { tables, leading = false }: Props = $props();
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
  const names = $derived(
    shown.flatMap(({ people }) => people.filter(({ player }) => player).map(({ name }) => name)),
  );
  const isBusy = $derived(names.length > 0);
  let open = $derived(isBusy && !leading);
</script>

<div class="panel folds">
  <Fold
    title={isBusy ? 'Playing now' : 'Public tables and leaders'}
    about={listed(names)}
    bind:open
  >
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
  </Fold>
</div>

<style>
  section {
    gap: 0.3rem;
  }
  a {
    min-height: 44px;
  }
</style>
