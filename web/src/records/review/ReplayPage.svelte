<!-- The game behind a row of a list. -->
<script lang="ts">
  import { request } from '../../app/api';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import PlayerName from '../../people/PlayerName.svelte';
  import DidNotLoad from '../../ui/page/DidNotLoad.svelte';
  import Page from '../../ui/page/Page.svelte';

  let { player }: { player: string } = $props();
  let loading = $state(load());

  async function load() {
    const at = Number(new URLSearchParams(location.search).get('at'));
    const path = `/players/${encodeURIComponent(player)}/replays/${at}`;
    const { table, review } = await request<Schemas['Replay']>('GET', path);
    return { table, review, Review: (await gameCalled(table.game)!.review()).default };
  }
</script>

<Page title="A replay">
  {#await loading then { table, review, Review }}
    <p>A game by <strong><PlayerName {player} name={table.seats[0]!.name} /></strong></p>
    <Review {table} {review} />
  {:catch error}
    <DidNotLoad {error} retry={() => (loading = load())} />
  {/await}
</Page>
