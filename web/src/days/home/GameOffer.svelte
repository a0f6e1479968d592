<!-- One game on the home screen, with its usual ways to begin. -->
<script lang="ts">
  import { urlOf } from '../../app/base';
  import { once } from '../../app/once';
  import { lessonIsOffered } from '../../lessons/lessons';
  import type { GameEntry } from '../../tables/game';
  import { newTable, overDays, playBot, playNow } from '../../tables/starting';
  import MoreWays from './MoreWays.svelte';

  /** `brief` is for someone who has played, and needs no introduction. */
  let { game, brief }: { game: GameEntry; brief: boolean } = $props();
  const begin = once((start: () => Promise<unknown>) => start());
  let moreOpen = $state(false);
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
          {#if lessonIsOffered(game)}
            <a href={urlOf(`/learn/${game.id}`)}>Learn in a minute</a>
          {:else}
            <a href={urlOf(`/rules/${game.id}`)}>How to play</a>
          {/if}
        </p>
      </div>
    </header>
    <div class="ways">
      {@render way('Play now', () => playBot(game), 'primary', 'vs a bot')}
      {@render way('Play with friends', () => newTable(game), 'friends')}
    </div>
    <div class="ways">
      {#if game.quickSolo}
        {const { name, options } = $derived(game.quickSolo)}
        {@render way(name, () => playNow(game, options), 'compact')}
      {/if}
      {#if game.daysOptions}{@render way('Play over days', () => overDays(game), 'compact')}{/if}
      <a class="button compact" href={urlOf(`/daily/${game.id}`)}>Daily puzzle</a>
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
{#if moreOpen}<MoreWays {game} {begin} onclose={() => (moreOpen = false)} />{/if}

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
    font-size: clamp(0.85rem, 4cqw, 1rem);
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
    font-size: clamp(0.8rem, 3.4cqw, 0.95rem);
  }
  .ways .friends {
    flex-basis: 9.5rem;
    font-size: 0.95rem;
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  small {
    font-size: 0.75rem;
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
