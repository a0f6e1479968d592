<script lang="ts">
  import { request } from '../../app/api';
  import type { Table } from '../../app/types';
  import NextRound from '../../clubs/events/NextRound.svelte';
  import { gameCalled } from '../../games';
  import PracticeLink from '../practice/PracticeLink.svelte';
  import GameUnavailable from './GameUnavailable.svelte';
  import Reviewing from './Reviewing.svelte';
  import StillAtTable from './StillAtTable.svelte';
  import { isOverDays } from '../../tables/starting';
  import Page from '../../ui/page/Page.svelte';

  let { code }: { code: string } = $props();
  let loading = $state(load());

  async function load() {
    // The review first: asking for a table whose game is on would count as coming back to it.
    const review = await request('GET', `/tables/${code}/review`);
    const table = await request<Table>('GET', `/tables/${code}`);
    const game = gameCalled(table.game)!;
    return { table, review, game, Review: (await game.review()).default };
  }
</script>

{#await loading}
  <Reviewing {code} />
{:then { table, review, game, Review }}
  <Page title="{game.title} review">
    <Review {table} {review} />
    {#if table.you !== null}<PracticeLink {game} />{/if}
  </Page>
  {#if table.you !== null && !table.rematch && !table.classroom && !isOverDays(game, table)}
    <StillAtTable {code} />
  {/if}
  {#if table.club && table.you !== null}<NextRound code={table.club} />{/if}
{:catch error}
  <GameUnavailable {error} {code} retry={() => (loading = load())} />
{/await}
