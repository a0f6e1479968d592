<!-- Every round and single game that the club has played, newest first. -->
<script lang="ts">
  import type { Schemas } from '../../app/types';
  import Icon from '../../ui/Icon.svelte';
  import type { ClubProps } from '../membership';
  import { Orders } from '../rounds/orders.svelte';
  import { Followed } from '../../app/live/followed.svelte';
  import AddGame from './AddGame.svelte';
  import PastRounds from './PastRounds.svelte';

  let { club, refresh }: ClubProps = $props();
  const orders = new Orders(() => ({ club, refresh }));
  const events = new Followed<Schemas['EventInfo'][]>(() => `/classes/${club.code}/events`);
  let adding = $state(false);
</script>

<div class="row wrap">
  <h2 class="grow roomy">Every round</h2>
  {#if club.leading}
    <button class="button" onclick={() => (adding = true)}>
      <Icon name="plus" />A game with real cards
    </button>
  {/if}
</div>
<PastRounds {club} {orders} events={events.value ?? []} />
{#if adding}<AddGame {club} {orders} onclose={() => (adding = false)} />{/if}
