<!-- One game on the home screen, with its usual ways to begin. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { host } from '../../app/host';
  import { urlOf } from '../../app/base';
  import { once } from '../../app/once';
  import { lessonIsOffered } from '../../lessons/lessons';
  import type { GameEntry } from '../../tables/game';
  import { lengthOf, LENGTHS } from '../../tables/lengths';
  import {
    lastChoicesOf,
    newTable,
    oneScreen,
    overDays,
    playBot,
    playNow,
    playSomeone,
  } from '../../tables/starting';
  import { me } from '../../people/me.svelte';
  import LazySheet from '../../ui/LazySheet.svelte';

  /** `brief` is for someone who has played, and needs no introduction. */
  let { game, brief, played }: { game: GameEntry; brief: boolean; played: boolean } = $props();
  const begin = once((start: () => Promise<unknown>) => start());
  let moreOpen = $state(false);

  const ABOUT = { full: 'vs a bot', quick: 'Quick game vs a bot' };
  // Read once, so that the buttons keep their meaning under a second tap.
  const length = untrack(() => lengthOf(game, lastChoicesOf(game).options));
  const other = length === 'quick' ? 'full' : 'quick';

  // On a family's server it stays under More.
  const meetsStrangers = untrack(
    () => !me.school && !host.device && (me.open_to_all || lastChoicesOf(game).playedSomeone),
  );

  function playOther() {
    const last = lastChoicesOf(game);
    last.options = { ...last.options, ...game.lengths[other] };
    return playBot(game);
  }
</script>

{#snippet way(name: string, start: () => Promise<unknown>, kind: string, about?: string)}
  <button class="button {kind}" onclick={() => begin(start)}>
    {name}
    {#if about}<small>{about}</small>{/if}
  </button>
{/snippet}

<!-- Fetch the game's code on hover, so that it is ready when a game starts. -->
<section class="felt" aria-label={game.title} onpointerenter={game.load}>
  <div class={['offer', { brief }]}>
    <header>
      <div class="cover" aria-hidden="true"><game.Cover /></div>
      <div class="about">
        <h2>{game.title}</h2>
        <p class="soft">
          {#if !brief}{game.tagline}{/if}
          {game.languageNote}
          {#if !played && lessonIsOffered(game)}
            <a href={urlOf(`/learn/${game.id}`)}>Learn in a minute</a>
          {:else}
            <a href={urlOf(`/rules/${game.id}`)}>How to play</a>
          {/if}
        </p>
      </div>
    </header>
    <div class="ways">
      {@render way('Play now', () => playBot(game), 'primary', ABOUT[length])}
      {@render way(LENGTHS[other], playOther, 'other', other === 'quick' ? '3 minutes' : undefined)}
    </div>
    <div class="ways">
      {#if meetsStrangers}{@render way('Play someone', () => playSomeone(game), 'compact')}{/if}
      {@render way(
        'Play with friends',
        () => (host.device ? oneScreen : newTable)(game),
        'compact',
      )}
      {#if brief && game.usualSolo}
        {const { name, options } = $derived(game.usualSolo)}
        {@render way(name, () => playNow(game, options), 'compact')}
      {/if}
      {#if brief && game.daysOptions && !host.device}
        {@render way('Play over days', () => overDays(game), 'compact')}
      {/if}
      <button
        class="button compact"
        aria-label="More ways to play"
        aria-haspopup="dialog"
        onclick={() => (moreOpen = true)}
      >
        More
      </button>
    </div>
  </div>
</section>
{#if moreOpen}
  <LazySheet
    load={() => import('./MoreWays.svelte')}
    props={{
      game,
      brief,
      offersSomeone: !me.school && !meetsStrangers,
      begin,
      onclose: () => (moreOpen = false),
    }}
  />
{/if}

<style>
  section {
    container-type: inline-size;
    overflow: hidden;
    border-radius: 24px;
  }
  .offer {
    display: grid;
    gap: 0.4rem;
    grid-template-rows: 1fr;
    height: 100%;
    padding: clamp(12px, 4cqw, 1.8rem);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4cqw;
    align-items: center;
    justify-content: center;
    margin-bottom: 1.5cqw;
  }
  .cover {
    flex: 0 0 38%;
  }
  .brief .cover {
    flex-basis: 28%;
  }
  .about {
    flex: 1 1 9rem;
  }
  h2 {
    font-size: clamp(min(1.8rem, 17cqw), 10cqw, 3.2rem);
  }
  p {
    font-size: clamp(0.875rem, 4cqw, 1rem);
    line-height: 1.3;
    text-wrap: balance;
  }
  p a {
    display: block;
    width: fit-content;
    padding: 0.3rem 0;
    font-weight: 600;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .ways .button {
    flex: 1 1 5rem;
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.5rem 0.3rem;
    text-align: center;
  }
  .ways .compact {
    flex-basis: auto;
    font-size: clamp(0.875rem, 3.4cqw, 0.95rem);
  }
  .ways .primary {
    flex-grow: 3;
    min-height: 56px;
    font-size: 1.15rem;
  }
  .ways .other {
    flex-basis: auto;
    padding-inline: 0.6rem;
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  small {
    font-size: 0.875rem;
    font-weight: 400;
  }
  @container (min-width: 26rem) {
    .offer:not(.brief) header {
      display: grid;
      gap: 0.6rem;
      align-content: start;
      justify-content: stretch;
      text-align: center;
    }
    .offer:not(.brief) .cover {
      width: 55%;
      margin: auto;
    }
    .offer:not(.brief) p {
      max-width: 20rem;
      margin: auto;
    }
    .offer:not(.brief) p a {
      margin: auto;
    }
  }
</style>
