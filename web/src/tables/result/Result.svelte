<!-- An ending: who won, the game's story and one way on. The accounts come after. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import Icon from '../../ui/Icon.svelte';
  import Overlay from '../../ui/Overlay.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { afterwardsHere } from './afterwards';
  import { countsOf, provideResult } from './counting';
  import MatchLength from './MatchLength.svelte';
  import { verdictOf, winnersOf } from './outcome';
  import { nameOn } from '../faces/marks';
  import Podium from './Podium.svelte';
  import Tally from './Tally.svelte';
  import WayOn from './WayOn.svelte';
  import WhatCounted from './WhatCounted.svelte';

  interface Props {
    live: Connection;
    title?: string;
    /** The time or score of a game played alone. */
    figure?: string;
    /** Above the button, so it must not wait for any answer. */
    highlight: Snippet;
    turningPoint?: string | null;
    /** The sums. */
    children: Snippet;
    /** What is too long to come before the links. */
    details?: Snippet;
  }
  let { live, title, figure, highlight, turningPoint, children, details }: Props = $props();
  const table = $derived(live.table);
  const Afterwards = afterwardsHere();
  let counts = $derived(countsOf(live));
  provideResult(() => counts);

  // Start the review now, so that it is ready if the player opens it.
  $effect(() => void request('GET', `/tables/${live.code}/review`).catch(() => {}));

  const rivals = $derived(table.seats.length > 1);
  const winners = $derived(winnersOf(table));
  const festive = $derived(winners.some((seat) => table.you === null || live.own.includes(seat)));
</script>

<div class={['ending', { rivals }]}>
  <Overlay title={title ?? verdictOf(live, table.match?.winner)} delayed growing>
    {#snippet header(heading)}
      <header class={{ festive }}>
        <Podium
          seats={table.seats.map((seat) => ({ ...seat, name: nameOn(seat, live.bigScreen) }))}
          {winners}
          {festive}
        />
        {@render heading()}
        {#if figure}<p class="headline figures">{figure}</p>{/if}
      </header>
    {/snippet}
    <div class="story stack">
      {#if table.closed}<p><strong>Whoever runs this server has closed this table.</strong></p>{/if}
      {@render highlight()}
      {#if turningPoint}<p class="soft">{turningPoint}</p>{/if}
    </div>
    <div class="way-on"><WayOn {live} {counts} /></div>
    <div class="accounts stack">
      {@render children()}
      {#if rivals}<Tally {table} />{/if}
      {#if !live.bigScreen}
        <WhatCounted {table} {counts} retry={() => (counts = countsOf(live))} />
      {/if}
      <div class="links row wrap centred">
        <a class="button plain" href={urlOf(`/review/${table.code}`)}>
          <Icon name="chart" />Review
        </a>
        {#if table.club && !table.classroom && !live.bigScreen}
          <a class="button plain" href={urlOf(`/c/${table.club}`)}>
            <Icon name="people" />Back to the club
          </a>
        {:else}
          <a class="button plain" href={urlOf('/')}><Icon name="home" />Home</a>
        {/if}
      </div>
      {@render details?.()}
      {#if rivals && !live.bigScreen}<MatchLength {live} />{/if}
      {#if table.you !== null && !live.bigScreen}<Afterwards {live} />{/if}
    </div>
  </Overlay>
</div>

<style>
  .ending {
    --overlay-width: 34rem;
    display: contents;
  }
  header {
    --title-size: clamp(1.5rem, min(9vw, 4.8vh), 3rem);
    display: grid;
    gap: 0.4rem;
    padding: 0.6rem 0.6rem 0.7rem;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 42%, #3aa89a38, #3aa89a14 75%);
  }
  .festive {
    background:
      repeating-conic-gradient(at 50% 42%, #ffc95c26 0 10deg, transparent 0 20deg),
      radial-gradient(circle at 50% 42%, #ffc95c70, #ffc95c1f 75%);
  }
  :global([data-theme='dark']) .festive {
    background:
      repeating-conic-gradient(at 50% 42%, #6fd6c314 0 10deg, transparent 0 20deg),
      radial-gradient(circle at 50% 42%, #1f7468, #123b38 80%);
  }
  .headline {
    color: var(--ink);
    font-size: clamp(1.5rem, min(13vw, 6vh), 3rem);
  }
  .story {
    gap: 0.2rem;
    padding-top: 0.2rem;
  }
  .story:not(:has(:global(*))) {
    display: none;
  }
  .story p {
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  /* In reach even where the story fills the screen. */
  .way-on {
    position: sticky;
    bottom: 0;
    display: grid;
    gap: 0.4rem;
    background: var(--surface);
    box-shadow: 0 0.3rem 0 0.4rem var(--surface);
  }
  .accounts {
    gap: 0.6rem;
  }
  /* Only the way on is highlighted. */
  .accounts :global(.primary:not(dialog *)) {
    background: var(--raised);
    color: var(--ink);
  }
  .links {
    gap: 0;
  }
  :global(.big-screen) .links {
    order: 1;
  }
  .links a {
    padding: 0 0.7em;
    color: var(--accent);
  }

  /* Side by side where there is room: a television cannot be scrolled. */
  @media (orientation: landscape) {
    @container overlay (min-width: 42rem) {
      .rivals :global(.overlay > section) {
        display: grid;
        grid-template: auto auto auto 1fr / var(--story-width, min(26rem, 48cqw)) minmax(0, 1fr);
        column-gap: 1.4rem;
        width: min(var(--ending-width, 54rem), 100%);
      }
      .rivals header,
      .rivals .story,
      .rivals .way-on {
        grid-column: 1;
      }
      .rivals .accounts {
        grid-area: 1 / 2 / -1;
      }
    }
  }
</style>
