<!-- The club's round: run by a leader, or followed by a member. -->
<script lang="ts">
  import { gameCalled } from '../../games';
  import Games from '../rounds/Games.svelte';
  import { roundName } from '../rounds/games';
  import type { ClubProps } from '../membership';
  import { Orders } from '../rounds/orders.svelte';
  import Direct from './Direct.svelte';
  import RoundPlan from './RoundPlan.svelte';
  import { takeToTable } from './takeToTable';
  import YourRound from './YourRound.svelte';

  let { club, refresh }: ClubProps = $props();
  const orders = new Orders(() => ({ club, refresh }));

  $effect(() => {
    if (club.joined) void gameCalled(club.game)!.load();
    takeToTable(club.your_table);
  });
</script>

{#if club.leading}
  <Direct {club} {orders} />
  {#if !club.round || (club.round.over && !club.event?.over)}<RoundPlan {club} {orders} />{/if}
{:else}
  <YourRound {club} {orders} />
{/if}
{#if club.round}
  <section class="stack">
    <h2>{roundName(club.round)}: {club.round.over ? 'the results' : 'the tables'}</h2>
    <Games {club} round={club.round} {orders} />
  </section>
{/if}
