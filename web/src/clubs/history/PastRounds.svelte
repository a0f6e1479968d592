<!-- One page of the history, and the pages before it once they are asked for. -->
<script lang="ts">
  import type { Schemas } from '../../app/types';
  import type { Orders } from '../rounds/orders.svelte';
  import { toldApart } from '../../app/namesakes';
  import { Followed } from '../../app/live/followed.svelte';
  import PastRound from './PastRound.svelte';
  import PastRounds from './PastRounds.svelte';

  const ROUNDS_IN_A_PAGE = 20;

  interface Props {
    club: Schemas['ClubInfo'];
    orders: Orders;
    events: Schemas['EventInfo'][];
    before?: number;
  }
  let { club, orders, events, before }: Props = $props();
  const rounds = new Followed<Schemas['RoundInfo'][]>(
    () => `/classes/${club.code}/rounds${before ? `?before=${before}` : ''}`,
  );
  let wantsEarlier = $state(false);
</script>

{#if rounds.refusal}<p class="bad" role="alert">{rounds.refusal.message}</p>{/if}
{#if rounds.value}
  {#each toldApart(rounds.value) as round (round.id)}
    <PastRound
      {club}
      {orders}
      {round}
      event={events.find(({ number }) => number === round.event)}
    />
  {:else}
    <p class="panel soft centred">
      {before ? 'That was the first.' : 'Nothing played yet. Every round will be kept here.'}
    </p>
  {/each}
  {#if rounds.value.length === ROUNDS_IN_A_PAGE}
    {#if wantsEarlier}
      <PastRounds {club} {orders} {events} before={rounds.value.at(-1)!.id} />
    {:else}
      <button class="button" onclick={() => (wantsEarlier = true)}>Earlier rounds</button>
    {/if}
  {/if}
{:else if !rounds.refusal}
  <p class="soft">Looking back…</p>
{/if}
