<!-- Where the event has got to, and the leader's next step. -->
<script lang="ts">
  import { asker, type Question } from '../../app/askFirst.svelte';
  import { urlOf } from '../../app/base';
  import { listed, sentences } from '../../app/format';
  import { plural } from '../../app/languages/words';
  import { me } from '../../people/me.svelte';
  import type { Schemas } from '../../app/types';
  import { gameCalled } from '../../games';
  import Icon from '../../ui/Icon.svelte';
  import {
    absences,
    eventName,
    gameOf,
    gamesToPlay,
    goingOn,
    hasResult,
    roundName,
    SEATINGS,
    sizeName,
  } from '../rounds/games';
  import type { Orders } from '../rounds/orders.svelte';
  import { offerRedraw } from '../rounds/redraw';
  import Attendance from './Attendance.svelte';
  import NewEvent from './NewEvent.svelte';
  import type { NextDraw } from './nextDraw.svelte';
  import { noteOn } from './drawNote';

  type Props = { club: Schemas['ClubInfo']; orders: Orders; draw: NextDraw };
  let { club, orders, draw }: Props = $props();
  const ask = asker();
  const { event, round } = $derived(club);
  const playing = $derived(club.members.filter(({ status }) => status === 'playing'));
  const inKnockout = $derived(round?.seating === 'knockout');
  const winners = $derived(goingOn(round));
  const late = $derived(
    round && !inKnockout ? playing.filter(({ id }) => !gameOf(id, round)).length : 0,
  );
  const paused = $derived(
    club.paused || club.tables.some(({ paused, status }) => paused && status !== 'finished'),
  );
  const [ready, startNext] = $derived.by(() => {
    const number = (event?.rounds ?? 0) + 1;
    if (club.seating !== 'knockout') return [`Ready for round ${number}`, `Start round ${number}`];
    if (!inKnockout)
      return round && club.qualifiers
        ? ['Ready for the finals', 'Start the finals']
        : ['Ready for the knockout', 'Start the knockout'];
    return winners.length <= Math.max(2, club.table_size)
      ? ['Ready for the final', 'Start the final']
      : ['Ready for the next round', 'Start the next round'];
  });
  let namingEvent = $state(false);

  /** The server refuses it if the event has moved on from what this page shows. */
  const order = (path: string, body?: object, method = 'POST') =>
    orders.alone(() => orders.send(method, `${path}?version=${club.round_version}`, body));
  const confirms = (question: Question) => ask(question, () => club.round_version + absences(club));

  const start = () => order('/start', { countdown: true, ...draw.body });

  async function takeBack() {
    const { id, over } = round!;
    const cost = over
      ? 'Its results are deleted, and no rating is undone. You can then draw it again.'
      : 'Its games end, and its results are deleted, and no rating is undone. You can then draw it again.';
    const question = { title: 'Take the round back?', cost, confirm: 'Take it back', danger: true };
    if (await confirms(question)) await order(`/rounds/${id}`, undefined, 'DELETE');
  }

  async function endRound() {
    const unscored = inKnockout
      ? 'Games with no scores count for nothing and send nobody on, until you enter them.'
      : 'Games with no scores count for nothing, until you enter them.';
    const cost =
      round?.kind === 'real_cards'
        ? unscored
        : sentences('Every game ends, with the scores as they are.', absences(club));
    if (await confirms({ title: 'End the round?', cost, confirm: 'End it', danger: true })) {
      await order('/end');
    }
  }

  async function endEvent() {
    const cost = 'It gets no more rounds, and its standings become final.';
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
      <bdi>
        {event ? eventName(event) : club.season > 1 ? `Season ${club.season}` : 'Your first event'}
      </bdi>
    </p>
    <a class="button compact" href={urlOf(`/tv/${club.code}`)} target="_blank">
      <Icon name="screen" />Big screen
    </a>
  </div>
  {#if event?.redraw_from}
    {const from = $derived(event.redraw_from)}
    <h2>The knockout needs a redraw</h2>
    <p>
      Its later games are not between those who went on, so there is no podium yet. Redraw them, or
      correct the result that is wrong.
    </p>
    <div class="row steps">
      <button
        class="button primary large"
        disabled={orders.busy}
        onclick={() => offerRedraw(from, () => club, orders, ask)}
      >
        Redraw the later games
      </button>
    </div>
  {:else if round && !round.over}
    {const games = $derived(gamesToPlay(round))}
    {const done = $derived(games.filter(hasResult).length)}
    <h2>{paused ? `${roundName(round)}, paused` : roundName(round)}</h2>
    <p>{plural(games.length, `${done} of # game finished`, `${done} of # games finished`)}</p>
    <div class="progress"><div style:transform="scaleX({done / (games.length || 1)})"></div></div>
    {#if !inKnockout}<Attendance {club} {orders} only={null} />{/if}
    <div class="row wrap steps">
      {#if club.your_table}
        <a class="button primary large" href={urlOf(`/t/${club.your_table}`)}>Go to your table</a>
      {/if}
      {#if late}
        <button class="button primary large" disabled={orders.busy} onclick={start}>
          {plural(late, 'Seat # latecomer', 'Seat # latecomers')}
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
      {#if winners.length === 1 && (round?.games.length === 1 || round?.table_size === 1)}
        <Icon name="crown" /> <bdi>{listed(winners.map(({ name }) => name))}</bdi> wins
      {:else}
        The event is over
      {/if}
    </h2>
    <p>The results are in the standings, and on the big screen.</p>
    <div class="row steps">
      <button
        class="button primary large"
        disabled={orders.busy}
        onclick={() => (namingEvent = true)}
      >
        New event
      </button>
    </div>
  {:else if inKnockout && !winners.length}
    <h2>Nobody went on</h2>
    <p>No game of this round has a winner. Enter or correct the results below, or play it again.</p>
    <div class="row steps">
      <button class="button large" disabled={orders.busy} onclick={takeBack}>Draw it again</button>
    </div>
  {:else}
    <h2>{playing.length ? ready : 'Waiting for players'}</h2>
    <p>
      {const { title } = $derived(gameCalled(club.game)!)}
      {club.real_cards ? `${title} with real cards` : title} · {sizeName(club.table_size)} ·
      {#if club.seating !== 'knockout'}
        {#if club.table_size > 1}{SEATINGS[club.seating].name} ·{/if}
        {plural(playing.length, '# player', '# players')}
      {:else if inKnockout}
        {winners.length} still in
      {:else}
        {club.qualifiers
          ? `The top ${club.qualifiers}`
          : plural(playing.length, '# player', '# players')}
      {/if}
    </p>
    <Attendance {club} {orders} only={inKnockout ? winners.map(({ player }) => player) : null} />
    <div class="row wrap steps">
      <button
        class="button primary large"
        disabled={orders.busy || !playing.length}
        onclick={start}
      >
        {startNext}
      </button>
      {#if round && club.seating !== 'knockout' && playing.length > 2}
        <button class="button large" disabled={orders.busy} onclick={planFinal}>
          <Icon name="crown" />Plan a final
        </button>
      {/if}
    </div>
    {#if club.table_size > 1 && playing.length > 1}
      <p class="small">
        {noteOn(club, draw.value)}
        <button class="link" onclick={() => document.getElementById('draw')?.scrollIntoView()}>
          See the draw
        </button>
      </p>
    {/if}
  {/if}
  <details>
    <summary>More</summary>
    <div class="row wrap">
      {#if round}
        <button class="button" disabled={orders.busy} onclick={takeBack}>
          Take the round back
        </button>
      {/if}
      {#if (round?.over ?? true) && !event?.over}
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
        {#if round}<button class="button" onclick={endEvent}>Finish the event</button>{/if}
        <button class="button" onclick={() => (namingEvent = true)}>
          {round ? 'New event' : 'Name the event'}
        </button>
      {/if}
    </div>
  </details>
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
  .link {
    min-height: 44px;
    margin-block: -0.5rem;
    text-decoration: underline;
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
