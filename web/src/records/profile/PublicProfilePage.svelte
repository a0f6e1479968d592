<script lang="ts">
  import { request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import { figure, listed } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import { categoryInWords } from '../../games/words';
  import { namesOf } from '../../moderation/report/reportable';
  import ReportButton from '../../moderation/report/ReportButton.svelte';
  import LinkRow from '../../ui/LinkRow.svelte';
  import DidNotLoad from '../../ui/page/DidNotLoad.svelte';
  import Page from '../../ui/page/Page.svelte';
  import Ratings from './Ratings.svelte';

  let { player }: { player: string } = $props();
  const load = () =>
    request<Schemas['PublicProfile']>('GET', `/players/${encodeURIComponent(player)}`);
  let loading = $state(load());
</script>

<Page title="A player" narrow>
  {#await loading then { name, ratings, bests, games, tally }}
    <section class="felt lead stack">
      <h1><bdi>{name}</bdi></h1>
      {#if tally.ahead + tally.level + tally.behind}
        <p>Against them you have won {tally.ahead}, drawn {tally.level} and lost {tally.behind}.</p>
      {/if}
    </section>
    <Ratings {ratings} />
    {#if bests.length}
      <section class="panel stack">
        <h2>Bests</h2>
        {#each bests as best (best.game + best.label)}
          <p class="row">
            <span class="grow">
              <strong>{gameCalled(best.game)?.title}</strong>
              <span class="soft small">{categoryInWords(best.game, best.category_key)}</span>
            </span>
            <strong class="figures">{figure(best.figure, best.measure)}</strong>
          </p>
        {/each}
      </section>
    {/if}
    {#if games.length}
      <section class="panel stack">
        <h2>{plural(games.length, '# recent public game', '# recent public games')}</h2>
        <ul class="games">
          {#each games as { code, game, won, others } (code)}
            <LinkRow href={urlOf(`/review/${code}`)} action={won ? 'Won' : ''}>
              <strong>{gameCalled(game)?.title}</strong>
              <small class="soft clipped">
                {#if others.length}with <bdi>{listed(others)}</bdi>{/if}
              </small>
            </LinkRow>
          {/each}
        </ul>
      </section>
    {/if}
    <ReportButton items={namesOf([{ player, name }])} />
  {:catch error}
    {#if error.code === 'no_public_profile'}
      <h1>No public profile</h1>
      <p>
        A profile is hidden until its owner plays at a public table, and they can hide it again.
      </p>
      <a class="button primary" href={urlOf('/')}>Go home</a>
    {:else}
      <DidNotLoad {error} retry={() => (loading = load())} />
    {/if}
  {/await}
</Page>
