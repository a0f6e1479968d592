<!-- Where the event has got to, and the leader's next step. -->
<script lang="ts">
  import { asker, type Question } from '../../app/askFirst.svelte';
  import { urlOf } from '../../app/base';
  import { counted, listed } from '../../app/format';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import Icon from '../../ui/Icon.svelte';
  import {
    eventName,
    gameOf,
    gamesToPlay,
    hasResult,
    roundName,
    SEATINGS,
    sizeName,
  } from '../rounds/games';
  import type { Orders } from '../rounds/orders.svelte';
  import Attendance from './Attendance.svelte';
  import NewEvent from './NewEvent.svelte';

  let { club, orders }: { club: Schemas['ClubInfo']; orders: Orders } = $props();
  const ask = asker();
  const { event, round } = $derived(club);
  const playing = $derived(club.members.filter(({ status }) => status === 'playing'));
  const inKnockout = $derived(round?.seating === 'knockout');
  const goingOn = $derived(
    round?.games.flatMap(({ entries }) => entries.filter(({ goes_on }) => goes_on)) ?? [],
  );
  const late = $derived(
    round && !inKnockout ? playing.filter(({ id }) => !gameOf(id, round)).length : 0,
  );
  const paused = $derived(
    club.paused || club.tables.some(({ paused, status }) => paused && status !== 'finished'),
  );
  const next = $derived.by(() => {
    if (club.seating !== 'knockout') return `round ${(event?.rounds ?? 0) + 1}`;
    if (!inKnockout) return round && club.qualifiers ? 'the finals' : 'the knockout';
    return goingOn.length <= Math.max(2, club.table_size) ? 'the final' : 'the next round';
  });
  let namingEvent = $state(false);

  /** The server refuses it if the event has moved on from what this page shows. */
  const order = (path: string, body?: object, method = 'POST') =>
    orders.alone(() => orders.send(method, `${path}?version=${club.round_version}`, body));
  const confirms = (question: Question) => ask(question, () => club.round_version);

  const start = (real_cards: boolean) => order('/start', { countdown: true, real_cards });

  async function endRound() {
    const cost =
      round?.kind === 'real_cards'
        ? 'Games with no scores count for nothing, until you enter them.'
        : 'Every game ends, with the scores as they are.';
    if (await confirms({ title: 'End the round?', cost, confirm: 'End it', danger: true })) {
      await order('/end');
    }
  }

  async function endEvent() {
    const cost = 'It gets no more rounds, and its top three go on the podium.';
    if (await confirms({ title: 'Finish the event?', cost, confirm: 'Finish it' })) {
      await order(`/events/${event!.number}`, { over: true }, 'PATCH');
    }
  }

  function planFinal() {
    const { game, options } = club;
    const table_size = Math.min(club.table_size, 2);
    const qualifiers = playing.length > 4 ? 4 : 2;
    const plan = { game, options, table_size, seating: 'knockout', qualifiers };
    return orders.alone(() => orders.send('PUT', '', plan));
  }
</script>

<section class="felt lead stack" aria-label="Run the round">
  <div class="row">
    <p class="soft small grow clipped">
      <bdi>{event ? eventName(event) : 'Your first event'}</bdi>
    </p>
    <a class="button compact" href={urlOf(`/tv/${club.code}`)} target="_blank">
      <Icon name="screen" />Big screen
    </a>
  </div>
  {#if round && !round.over}
    {const games = $derived(gamesToPlay(round))}
    {const done = $derived(games.filter(hasResult).length)}
    <h2>{roundName(round)}{paused ? ', paused' : ''}</h2>
    <p>{done} of {counted(games.length, 'game')} finished</p>
    <div class="progress"><div style:transform="scaleX({done / (games.length || 1)})"></div></div>
    {#if !inKnockout}<Attendance {club} {orders} only={null} />{/if}
    <div class="row wrap steps">
      {#if club.your_table}
        <a class="button primary large" href={urlOf(`/t/${club.your_table}`)}>Go to your table</a>
      {/if}
      {#if late}
        <button
          class="button primary large"
          disabled={orders.busy}
          onclick={() => start(round.kind === 'real_cards')}
        >
          Seat {counted(late, 'latecomer')}
        </button>
      {/if}
      {#if round.kind === 'online'}
        <button
          class={['button large', { primary: paused }]}
          disabled={orders.busy}
          onclick={() => order(paused ? '/resume' : '/pause')}
        >
          {paused ? 'Resume all' : 'Pause all'}
        </button>
      {/if}
      <button class="button large" disabled={orders.busy} onclick={endRound}>End the round</button>
    </div>
  {:else if event?.over}
    <h2>
      {#if goingOn.length === 1}
        <Icon name="crown" /> <bdi>{listed(goingOn.map(({ name }) => name))}</bdi> wins
      {:else}
        The event is over
      {/if}
    </h2>
    <p>The podium is in the standings, and on the big screen.</p>
    <div class="row steps">
      <button
        class="button primary large"
        disabled={orders.busy}
        onclick={() => (namingEvent = true)}
      >
        New event
      </button>
    </div>
  {:else}
    <h2>{playing.length ? `Ready for ${next}` : 'Waiting for players'}</h2>
    <p>
      {gameCalled(club.game)!.title} · {sizeName(club.table_size)} ·
      {#if club.seating !== 'knockout'}
        {#if club.table_size > 1}{SEATINGS[club.seating].name} ·{/if}
        {counted(playing.length, 'player')}
      {:else if inKnockout}
        {goingOn.length} still in
      {:else}
        {club.qualifiers ? `The top ${club.qualifiers}` : counted(playing.length, 'player')}
      {/if}
    </p>
    <Attendance {club} {orders} only={inKnockout ? goingOn.map(({ player }) => player) : null} />
    <div class="row wrap steps">
      <button
        class="button primary large"
        disabled={orders.busy || !playing.length}
        onclick={() => start(false)}
      >
        Start {next}
      </button>
      {#if round && club.seating !== 'knockout' && playing.length > 2}
        <button class="button large" disabled={orders.busy} onclick={planFinal}>
          <Icon name="crown" />Plan a final
        </button>
      {/if}
    </div>
    <details>
      <summary>More</summary>
      <div class="row wrap">
        {#if club.members.some(({ id, status }) => id === me.id && status === 'benched')}
          <button
            class="button"
            disabled={orders.busy}
            onclick={() =>
              orders.alone(() => orders.send('PATCH', `/members/${me.id}`, { status: 'playing' }))}
          >
            Play too
          </button>
        {/if}
        <button
          class="button"
          disabled={orders.busy || !playing.length}
          onclick={() => start(true)}
        >
          Seat them for real cards
        </button>
        {#if round}<button class="button" onclick={endEvent}>Finish the event</button>{/if}
        <button class="button" onclick={() => (namingEvent = true)}>
          {round ? 'New event' : 'Name the event'}
        </button>
      </div>
    </details>
  {/if}
</section>
{#if namingEvent}<NewEvent {club} {orders} onclose={() => (namingEvent = false)} />{/if}

<style>
  section {
    gap: 0.6rem;
  }
  h2 {
    margin-top: -0.5rem;
    font-size: min(2rem, 8vw);
    overflow-wrap: anywhere;
  }
  .steps > * {
    flex-grow: 1;
    max-width: min(100%, 24rem);
    padding: 0 0.7em;
  }
  details:not([open]) {
    margin-block: -0.3rem -0.7rem;
  }
  .progress {
    overflow: hidden;
    border-radius: 4px;
    background: var(--raised);
  }
  .progress div {
    height: 8px;
    background: var(--accent);
    transform-origin: left;
    transition: transform 400ms;
  }
</style>
