<!-- Every table of a round at a glance, with what a leader can do about each. -->
<script lang="ts">
  import { asker } from '../../app/askFirst.svelte';
  import { urlOf } from '../../app/base';
  import { listed, sentences } from '../../app/format';
  import { me } from '../../people/me.svelte';
  import { go } from '../../app/router.svelte';
  import type { Schemas } from '../../app/types';
  import { ticking } from '../../tables/connection/serverTime';
  import GameCard from './GameCard.svelte';
  import { absences, gamesToPlay, hasResult, isBye } from './games';
  import type { Orders } from './orders.svelte';
  import { offerRedraw } from './redraw';
  import ResultSheet from './ResultSheet.svelte';

  const STUCK_SECONDS = 60;

  type Game = Schemas['GameInfo'];
  type Props = { club: Schemas['ClubInfo']; round: Schemas['RoundInfo']; orders: Orders };
  let { club, round, orders }: Props = $props();
  const ask = asker();
  const byes = $derived(round.games.filter((game) => isBye(game, round)));
  let editing = $state.raw<{ game: Game; round: Schemas['RoundInfo'] }>();

  // The sheet follows its game, and stays open if the next round begins.
  const edited = $derived(
    editing?.round.id === round.id
      ? round.games.find(({ number }) => number === editing?.game.number)
      : editing?.game,
  );

  const clock = { now: () => performance.now() / 1000 };
  const tables = $derived(club.tables);
  const heardAt = $derived(tables && clock.now());

  const liveAt = (game: Game) => club.tables.find(({ code }) => code === game.table);
  const isOn = (game: Game) =>
    game.table !== null && game.entries.some(({ state }) => state === 'playing');
  const isYours = (game: Game) => game.entries.some(({ player }) => player === me.id);
  const namesAt = (game: Game) => listed(game.entries.map(({ name }) => name));

  function status(game: Game): string {
    const live = liveAt(game);
    if (game.entered) return game.table ? 'Corrected' : 'Entered';
    if (!isOn(game)) return hasResult(game) ? 'Finished' : 'No result';
    if (live?.paused) return 'Paused';
    return live?.status === 'waiting' ? 'Starting' : 'Playing';
  }

  function holdUp({ status, paused, idle_seconds, awaited, names }: Schemas['RoundTable']) {
    const idle = idle_seconds + ticking(clock) - heardAt;
    if (status !== 'playing' || paused || idle < STUCK_SECONDS) return '';
    const minutes = Math.floor(idle / 60);
    const time = minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h`;
    const whom = listed(awaited.map((seat) => names[seat] ?? ''));
    return whom ? `Waiting ${time} for ${whom}` : `No move for ${time}`;
  }

  async function end(game: Game) {
    const cost = sentences(
      `The game of ${namesAt(game)} ends, with the scores as they are.`,
      absences(club, game),
      isYours(game) && 'If it is rated, you rank last for ending it.',
    );
    const question = { title: 'End this game?', cost, confirm: 'End it', danger: true };
    const stillOn = () => round.games.some((each) => each.table === game.table && isOn(each));
    if (await ask(question, () => club.leading && stillOn() && absences(club, game))) {
      await orders.send('POST', '/end', { table: game.table });
    }
  }

  async function redraw(from: number) {
    if (await offerRedraw(from, () => club, orders, ask)) go(`/c/${club.code}`);
  }
</script>

<ul class="games" aria-label="The tables">
  {#each gamesToPlay(round) as game (game.number)}
    {const live = $derived(liveAt(game))}
    <li>
      <GameCard {game} {live} you={me.id}>
        {#if live && holdUp(live)}<small class="bad hold-up">{holdUp(live)}</small>{/if}
        <small class="soft status">
          {#if round.event && round.table_size > 1}Table {game.number} ·{/if}
          {status(game)}
          {#if game.met_before}· Met before{/if}
        </small>
        {#if club.leading || (game.table && hasResult(game) && isYours(game))}
          <div class="row wrap actions">
            {#if isOn(game)}
              <a class="button compact plain" href={urlOf(`/tv/${game.table}`)} target="_blank">
                Watch
              </a>
              <button
                class="button compact plain"
                aria-label="End the game of {namesAt(game)}"
                onclick={() => end(game)}
              >
                End
              </button>
            {:else}
              {#if game.table && hasResult(game)}
                <a class="button compact plain" href={urlOf(`/review/${game.table}`)}>Review</a>
              {/if}
              {#if club.leading}
                {const verb = $derived(hasResult(game) ? 'Correct' : 'Enter scores')}
                <button
                  class="button compact plain"
                  aria-label="{verb}: {namesAt(game)}"
                  onclick={() => (editing = { game, round })}
                >
                  {verb}
                </button>
              {/if}
            {/if}
          </div>
        {/if}
      </GameCard>
    </li>
  {/each}
</ul>
{#if byes.length}
  <div class="row wrap byes">
    {#each byes as game (game.number)}
      {const { name, state } = $derived(game.entries[0]!)}
      <div class="row">
        <p class="soft">
          {#if state === 'bye'}
            <bdi>{name}</bdi> has a bye.
          {:else if state === 'absent'}
            <bdi>{name}</bdi> is absent, and gets no bye.
          {:else}
            <bdi>{name}</bdi> has no game.
          {/if}
        </p>
        {#if club.leading}
          <button
            class="button compact plain"
            aria-label="Change the bye of {name}"
            onclick={() => (editing = { game, round })}
          >
            Change
          </button>
        {/if}
      </div>
    {/each}
  </div>
{/if}
{#if editing && edited && club.leading}
  <ResultSheet
    {club}
    round={editing.round}
    game={edited}
    {orders}
    {redraw}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(clamp(10rem, 20vw, 13rem), 100%), 1fr));
    gap: 0.5rem;
  }
  /* Half of a phone is too narrow for names, with nothing in the other half. */
  li:only-child {
    grid-column: 1 / -1;
    max-width: 26rem;
  }
  /* Two members may differ only at the end of their names. */
  ul :global(bdi) {
    padding-block: 0.1em;
    line-height: 1.2;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .status {
    margin-top: auto;
    padding-top: 0.2rem;
  }
  .hold-up,
  .byes {
    overflow-wrap: anywhere;
  }
  .actions {
    gap: 0;
    justify-content: space-between;
    margin: -0.3rem -0.5rem -0.5rem;
  }
  .byes {
    gap: 0 1rem;
  }
  .byes .button,
  .actions .button {
    flex: none;
    padding: 0 0.5rem;
    color: var(--accent);
  }
</style>
