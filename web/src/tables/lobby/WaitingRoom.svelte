<script lang="ts">
  import { untrack } from 'svelte';
  import { host } from '../../app/host';
  import { urlOf } from '../../app/base';
  import { listed } from '../../app/format';
  import { personsName } from '../../app/madeUpNames';
  import { me } from '../../people/me.svelte';
  import { once } from '../../app/once';
  import { settings } from '../../app/settings';
  import NameField from '../../people/NameField.svelte';
  import Fold from '../../ui/Fold.svelte';
  import ReportButton from '../../moderation/report/ReportButton.svelte';
  import { botKind, playsOnlyBots } from '../seats';
  import { chatHere } from '../chat/chat.svelte';
  import ChatBox from '../chat/ChatBox.svelte';
  import Muting from '../chat/Muting.svelte';
  import { reportablesAt } from '../chat/reportables';
  import type { Connection } from '../connection/connection.svelte';
  import type { GameEntry, GameParts } from '../game';
  import Banners from '../banners/Banners.svelte';
  import { mentionsRatings, ratedSentence } from '../result/counting';
  import MatchLength from '../result/MatchLength.svelte';
  import Tally from '../result/Tally.svelte';
  import { countdownFor, lastChoicesOf, ONE_SCREEN } from '../starting';
  import AccessSettings from './AccessSettings.svelte';
  import BigScreenLink from './BigScreenLink.svelte';
  import GuestSeats from './GuestSeats.svelte';
  import InvitePanel from './InvitePanel.svelte';
  import { leaveWaitingRoom } from './leaveWaitingRoom';
  import People from './People.svelte';
  import RulesPicker from './RulesPicker.svelte';
  import { mayChangeRules } from '../questions';
  import SeatList from './SeatList.svelte';

  let { live, game, parts }: { live: Connection; game: GameEntry; parts: GameParts } = $props();
  const table = $derived(live.table);
  const full = $derived(table.seats.length >= table.max_seats);
  const hostName = $derived(table.seats.find((seat) => seat.player === table.acting_host)?.name);
  const usualTitle = $derived.by(() => {
    if (live.actsAsHost) return `Your ${game.title} table`;
    return hostName ? `${hostName}’s ${game.title} table` : `A ${game.title} table`;
  });
  const lockedOut = $derived(table.locked && !live.actsAsHost);
  const aboutToPlayBots = $derived(Boolean(table.starts_at) && playsOnlyBots(table));
  const hasCompany = $derived(table.seats.some((seat) => seat.player && seat.player !== me.id));
  const invitesFirst = $derived(live.isHost && !host.device && location.search !== ONE_SCREEN);
  // A host must not overlook that the table is public or locked.
  let accessOpen = $state(untrack(() => table.public || table.locked));
  const chat = chatHere();
  const leave = once(() => leaveWaitingRoom(live));

  async function save(options: object): Promise<boolean> {
    if (!(await mayChangeRules(live))) return false;
    const accepted = await live.ask('/options', { options }, 'PUT');
    if (accepted && table.max_seats > 1 && !table.club) lastChoicesOf(game).options = options;
    return accepted;
  }
</script>

{#snippet seats()}
  <section class="panel stack">
    <h2>Seats <span class="soft small">{table.seats.length} of {table.max_seats}</span></h2>
    <SeatList {live} />
    {#if table.you !== null && !full && !lockedOut}<GuestSeats {live} />{/if}
    {#if !table.classroom && (live.isHost ? hasCompany || table.public : table.you !== null)}
      <button class="button" onclick={leave}>
        {live.isHost && hasCompany ? 'Leave, and hand over' : 'Leave the table'}
      </button>
    {/if}
  </section>
{/snippet}

{#snippet invitation()}
  {#if host.device}<host.device.NeedsServer />{:else}
    <section class="panel stack">
      <h2>Invite friends</h2>
      <InvitePanel {live} />
      {#if !live.actsAsHost}<BigScreenLink code={table.code} />{/if}
    </section>
  {/if}
{/snippet}

<div class="over-the-page"><Banners {live} /></div>
{#if aboutToPlayBots}
  <section class="felt lead stack">
    <h1>{game.title}</h1>
    <p>
      You play {listed(
        table.seats
          .filter((seat) => seat.bot)
          .map((seat) => `${seat.name} (${botKind(seat.bot!)})`),
      )}.
    </p>
    <p class="soft">{parts.describe(table.options).join(' ')}</p>
    <Tally {table} />
  </section>
{:else}
  <div class="side-by-side">
    <div class="stack">
      <section class="felt lead stack">
        <h1><bdi>{table.title || usualTitle}</bdi></h1>
        <Tally {table} />
        <NameField />
        {#if table.public && live.ownSeat !== undefined && table.seats[live.ownSeat]!.name === personsName(String.raw`Player ${me.id.slice(0, 4)}`)}
          <p class="soft small">Your name holds a word that public tables do not show.</p>
        {/if}
        {#if table.you === null && live.actsAsHost}
          <div class="row wrap">
            <p class="soft">You are hosting without a seat.</p>
            <button class="button" disabled={full} onclick={() => live.sit()}>Sit down</button>
          </div>
        {:else if table.you === null}
          <button
            class="button primary large"
            disabled={full || lockedOut}
            onclick={() => live.sit()}
          >
            {lockedOut ? 'The table is locked' : full ? 'The table is full' : 'Sit down'}
          </button>
          <p class="soft small">Or just stay here, and watch when it begins.</p>
          <a class="button" href={urlOf(`/move?next=/t/${table.code}`)}>
            Played here before? Sign in
          </a>
        {/if}
        {#if live.actsAsHost}
          {#if !live.isHost}<p class="soft">The host is away, so you are in charge.</p>{/if}
          <button
            class="button primary large"
            disabled={Boolean(table.starts_at)}
            onclick={() => live.ask('/start', countdownFor(table))}
          >
            {table.seats.length === 1 && table.min_seats === 1 && table.you === 0
              ? 'Start alone'
              : 'Start the game'}
          </button>
        {:else if table.you !== null && !table.starts_at}
          <p class="soft">You’re in. <bdi>{hostName ?? 'The host'}</bdi> will start the game.</p>
        {/if}
        {#if mentionsRatings(table)}<p class="soft small">{ratedSentence(table)}</p>{/if}
        {#if table.public}
          <p class="soft small">
            Anyone can watch. Playing here makes your profile public, unless you have hidden it.
          </p>
        {/if}
        {#if table.last_game}
          <a class="small row" href={urlOf(`/t/${table.last_game}`)}>The last game’s result</a>
        {/if}
        {#if table.club && !table.classroom}
          <a class="small row" href={urlOf(`/c/${table.club}`)}>Back to the club</a>
        {/if}
      </section>
      {@render (invitesFirst ? invitation : seats)()}
    </div>
    <div class="stack">
      {@render (invitesFirst ? seats : invitation)()}
      {#if chat.wanted}
        <section class="panel stack">
          <h2>Chat</h2>
          <ChatBox {live} />
          <details open={settings.chatMuted || undefined}>
            <summary class="small">Mute</summary>
            <Muting />
          </details>
        </section>
      {/if}
      <section class="panel stack">
        <div class="row wrap rules">
          <h2>Rules</h2>
          <a class="small row" href={urlOf(`/rules/${game.id}`)} target="_blank">How to play</a>
        </div>
        <RulesPicker
          {game}
          {parts}
          saved={table.options}
          hasCompany={table.seats.length > 1}
          save={live.actsAsHost ? save : undefined}
        >
          <MatchLength {live} />
        </RulesPicker>
        {#if table.chosen_deal}<p class="soft">The host chose this deal.</p>{/if}
      </section>
      {#if live.actsAsHost && !host.device}
        <div class="panel folds">
          <Fold title="People, access and big screen" bind:open={accessOpen}>
            {#if accessOpen}<People {live} />{/if}
            <AccessSettings {live} />
            <BigScreenLink code={table.code} />
          </Fold>
        </div>
      {/if}
      <ReportButton
        label="Report a name, title or message…"
        items={reportablesAt(table, chat.all)}
      />
    </div>
  </div>
{/if}

<style>
  .over-the-page {
    position: fixed;
    inset: 0 0 auto;
    z-index: 10;
  }
  .lead {
    --tally-alignment: start;
  }
  .side-by-side > div {
    gap: 1rem;
  }
  h1 {
    overflow-wrap: anywhere;
  }
  h2 span {
    font-family: var(--text);
    font-weight: 400;
  }
  .rules {
    justify-content: space-between;
  }
  a {
    min-height: 44px;
  }
</style>
