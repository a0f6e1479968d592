<script lang="ts">
  import type { Snippet } from 'svelte';
  import { request } from '../../app/api';
  import { urlOf } from '../../app/base';
  import { legend } from '../../app/device/keyboard';
  import { listed } from '../../app/format';
  import Icon from '../../ui/Icon.svelte';
  import Overlay from '../../ui/Overlay.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { isDaily } from '../daily';
  import { gameHere } from '../game';
  import { AGAIN_KEY, mayAskRematch, playAgain } from '../rematch.svelte';
  import { newTable } from '../starting';
  import { afterwardsHere } from './afterwards';
  import { countsOf, provideResult } from './counting';
  import { rematchLabel } from './match';
  import MatchLength from './MatchLength.svelte';
  import { winnersOf } from './outcome';
  import Tally from './Tally.svelte';
  import WhatCounted from './WhatCounted.svelte';

  type Props = { live: Connection; title?: string; children: Snippet };
  let { live, title, children }: Props = $props();
  const table = $derived(live.table);
  const game = gameHere();
  const Afterwards = afterwardsHere();
  let counts = $derived(countsOf(live));
  provideResult(() => counts);

  // Start the review now, so that it is ready if the player opens it.
  $effect(() => void request('GET', `/tables/${live.code}/review`).catch(() => {}));

  const verdict = $derived.by(() => {
    const winners = winnersOf(table);
    const names = listed(winners.map((seat) => live.nameOf(seat)));
    if (winners.length > 2) return 'The win is shared';
    if (winners.length !== 1) return winners.length ? `${names} share the win` : 'Game over';
    const what = table.match?.winner === winners[0] ? ' the match' : '';
    return live.isYou(winners[0]!) ? `You win${what}!` : `${names} wins${what}`;
  });
</script>

<Overlay title={title ?? verdict} delayed>
  {#if !live.bigScreen}<WhatCounted {table} {counts} retry={() => (counts = countsOf(live))} />{/if}
  {#if table.seats.length > 1}<Tally {table} />{/if}
  {@render children()}
  {#if table.seats.length > 1 && !live.bigScreen}<MatchLength {live} />{/if}
  {#if table.you !== null && !live.bigScreen}<Afterwards {live} />{/if}
  {#if table.you === null && !live.bigScreen && !table.classroom && !table.rematch && table.max_seats > 1}
    <p class="soft small">If the players start a rematch, you can sit down at it.</p>
  {/if}
  <div class="row wrap pinned">
    {#if table.club && !table.classroom && !live.bigScreen}
      <a class="button icon large" href={urlOf(`/c/${table.club}`)} aria-label="Back to the club">
        <Icon name="people" />
      </a>
    {:else}
      <a class="button icon large" href={urlOf('/')} aria-label="Home"><Icon name="home" /></a>
    {/if}
    <a class="button large" href={urlOf(`/review/${table.code}`)}>Review</a>
    {#if isDaily(table)}
      <a class="button primary large grow" href={urlOf(`/daily/${table.game}`)}>Streak</a>
    {:else if table.classroom}
      <a class="button primary large grow" href={urlOf(`/c/${table.classroom}`)}>Your club</a>
    {:else if mayAskRematch(live) || table.rematch}
      <button class="button primary large grow" onclick={() => playAgain(live)}>
        {rematchLabel(table)}
        <kbd class="keyboard-only" aria-hidden="true">{legend(AGAIN_KEY)}</kbd>
      </button>
    {:else if live.bigScreen}
      <p class="soft small grow">A rematch will show here.</p>
    {:else}
      <button class="button primary large grow" onclick={() => newTable(game())}>
        Play with friends
      </button>
    {/if}
  </div>
</Overlay>

<style>
  .button:not(.icon) {
    padding: 0 0.7em;
    font-size: 1.05rem;
    white-space: nowrap;
  }
  .pinned {
    justify-content: center;
  }
  .pinned .grow {
    flex: 1 0 auto;
  }
</style>
