<script lang="ts">
  import NameField from '../ui/NameField.svelte';
  import Banners from './Banners.svelte';
  import type { Connection } from './connection.svelte';
  import type { GameEntry, GameParts } from './game';
  import Invite from './Invite.svelte';
  import RulesPicker from './RulesPicker.svelte';
  import SeatList from './SeatList.svelte';
  import { secondsLeft } from './ticking';

  let { live, game, parts }: { live: Connection; game: GameEntry; parts: GameParts } = $props();
  const table = $derived(live.table);
  const full = $derived(table.seats.length >= table.max_seats);
  const hostName = $derived(table.seats.find((seat) => seat.player === table.host)?.name);
</script>

<Banners {live} />
<div class="room">
  <div class="stack">
    <section class="felt lead stack">
      <h1>{live.isHost || !hostName ? 'Your' : `${hostName}’s`} {game.title} table</h1>
      {#if table.you === null}
        <NameField />
        <button class="button primary large" disabled={full} onclick={() => live.sit()}>
          {full ? 'The table is full' : 'Sit down'}
        </button>
        <p class="soft small">Or just stay here, and watch when it begins.</p>
      {/if}
      {#if table.starts_at}
        <div class="row">
          <p class="grow countdown figures">Dealing in {secondsLeft(live, table.starts_at)}…</p>
          {#if table.you !== null}
            <button class="button" onclick={() => live.ask('/hold')}>Hold on</button>
          {/if}
        </div>
      {:else if live.isHost && table.you !== null}
        <button class="button primary large" onclick={() => live.ask('/start')}>
          {table.seats.length === 1 && table.min_seats === 1 ? 'Start alone' : 'Start the game'}
        </button>
      {:else if table.you !== null}
        <p class="soft">You’re in. <bdi>{hostName}</bdi> will start the game.</p>
      {/if}
    </section>
    <section class="panel stack">
      <h2>Seats <span class="soft small">{table.seats.length} of {table.max_seats}</span></h2>
      <SeatList {live} />
    </section>
  </div>
  <div class="stack">
    <section class="panel stack">
      <h2>Invite friends</h2>
      <Invite {live} />
    </section>
    <section class="panel stack">
      <div class="row">
        <h2 class="grow">Rules</h2>
        <a class="small" href="/rules/{game.id}" target="_blank">How to play</a>
      </div>
      <RulesPicker {live} {game} {parts} />
    </section>
  </div>
</div>

<style>
  .room {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: 1rem;
  }
  .room > div {
    gap: 1rem;
  }
  .lead {
    padding: clamp(1rem, 3vw, 1.6rem);
    border-radius: 20px;
  }
  h1 {
    overflow-wrap: anywhere;
  }
  h2 span {
    font-family: var(--text);
    font-weight: 400;
  }
  .countdown {
    font: 600 1.5rem var(--display);
  }
</style>
