<!-- The club's round: run by a leader, or followed by a member. -->
<script lang="ts">
  import { gameCalled } from '../../games';
  import Games from '../rounds/Games.svelte';
  import { goingOn, inSeason, roundName } from '../rounds/games';
  import type { ClubProps } from '../membership';
  import { Orders } from '../rounds/orders.svelte';
  import Direct from './Direct.svelte';
  import Draw from './Draw.svelte';
  import { NextDraw } from './nextDraw.svelte';
  import RoundPlan from './RoundPlan.svelte';
  import { takeToTable } from './takeToTable';
  import YourRound from './YourRound.svelte';

  let { club: whole, refresh, inView }: ClubProps & { inView: boolean } = $props();
  const club = $derived(inSeason(whole));
  const orders = new Orders(() => ({ club, refresh }));
  const planning = $derived.by(() => {
    const { leading, round, event } = club;
    const stuck = event?.redraw_from || (round?.seating === 'knockout' && !goingOn(round).length);
    return leading && !event?.over && (!round || (round.over && !stuck));
  });
  const drawing = $derived(
    inView &&
      planning &&
      club.table_size > 1 &&
      club.members.filter(({ status }) => status === 'playing').length > 1,
  );
  const draw = new NextDraw(
    () => club,
    () => drawing,
  );

  $effect(() => {
    if (club.joined) void gameCalled(club.game)!.load();
    takeToTable(club.your_table);
  });
</script>

{#if club.leading}
  <Direct {club} {orders} {draw} />
  {#if planning}<RoundPlan {club} {orders} />{/if}
  {#if drawing}<Draw {club} {orders} {draw} />{/if}
{:else}
  <YourRound {club} {orders} />
{/if}
{#if club.round}
  <section class="stack">
    <h2>
      {club.round.over
        ? `${roundName(club.round)}: the results`
        : `${roundName(club.round)}: the tables`}
    </h2>
    <Games {club} round={club.round} {orders} />
    {#if club.leading && club.round.number! > 1}
      <p class="soft small">To correct an earlier round, open it under History.</p>
    {/if}
  </section>
{/if}
