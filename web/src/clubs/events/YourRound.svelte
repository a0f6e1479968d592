<script lang="ts">
  import { urlOf } from '../../app/base';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import { eventName, roundName } from '../rounds/games';
  import type { Orders } from '../rounds/orders.svelte';
  import { situationOf } from './situation';

  let { club, orders }: { club: Schemas['ClubInfo']; orders: Orders } = $props();
  const game = $derived(gameCalled(club.game)!);
  const { title, detail } = $derived(situationOf(me.id, club));
  const benched = $derived(club.members.find(({ id }) => id === me.id)?.status === 'benched');

  function changePlace() {
    const status = benched ? 'playing' : 'benched';
    return orders.alone(() => orders.send('PATCH', `/members/${me.id}`, { status }));
  }
</script>

<section class="felt lead stack" aria-label="Your round">
  <p class="soft small">
    {game.title}
    {#if club.event}· <bdi>{eventName(club.event)}</bdi>{/if}
    {#if club.round}· {roundName(club.round)}{/if}
  </p>
  <div class="stack" role="status">
    <h2>{title}</h2>
    <p>{detail}</p>
    {#if game.languageNote}<p class="soft small">{game.languageNote}</p>{/if}
  </div>
  <div class="row wrap">
    {#if club.your_table}
      <a class="button primary large grow" href={urlOf(`/t/${club.your_table}`)}>
        Go to your table
      </a>
    {:else}
      <button
        class={['button grow', { primary: benched }]}
        disabled={orders.busy}
        onclick={changePlace}
      >
        {benched ? 'Count me in' : 'Sit out for now'}
      </button>
      <a class="button grow" href={urlOf(`/rules/${game.id}`)} target="_blank">How to play</a>
    {/if}
  </div>
</section>

<style>
  section,
  [role='status'] {
    overflow-wrap: anywhere;
  }
  [role='status'] {
    gap: 0.3rem;
  }
  .row {
    max-width: 26rem;
  }
  .row > * {
    flex-basis: auto;
    padding: 0 0.6em;
  }
  h2 {
    font-size: min(2rem, 9vw);
  }
</style>
