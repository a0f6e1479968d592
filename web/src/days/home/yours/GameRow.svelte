<!-- One game in a list. Its colour and code tell it from others with the same people. -->
<script lang="ts">
  import { urlOf } from '../../../app/base';
  import type { HomeGame } from '../../../app/live/homeFeed.svelte';
  import { gameCalled } from '../../../games';
  import Icon from '../../../ui/Icon.svelte';
  import { closeTable } from './clearing';
  import { ago, newsOf, progressOf, rivalsOf, scoresOf, standingOf } from './gameInWords';

  let { game, now, colour }: { game: HomeGame; now: number; colour: string } = $props();
  const kind = $derived(game.daily ? 'Daily puzzle' : '');
  const gameTitle = $derived(gameCalled(game.game)!.title);
  const rivals = $derived(rivalsOf(game));
  const [standing, news] = $derived([standingOf(game), newsOf(game)]);
  const alone = $derived(game.status === 'waiting' ? 'Your table' : 'On your own');
  const name = $derived(game.title || rivals || kind || alone);
</script>

<li>
  <a href={urlOf(`/t/${game.code}`)}>
    <span class="card" aria-hidden="true" style:background={colour}>
      <b>{gameTitle[0]}</b>{game.code.slice(0, 3)}
    </span>
    <span class="about">
      <strong class="clipped"><bdi>{name}</bdi></strong>
      <span class="soft small details">
        <span>{gameTitle}</span> <span>{progressOf(game)}</span>
      </span>
    </span>
    <span class="scores figures small">
      {#each scoresOf(game) as { name, score }, index (index)}
        <bdi class="soft clipped">{name}</bdi><b>{score}</b>
      {/each}
    </span>
    <span class="news small">
      <b>{standing}</b>{standing && news ? ' · ' : ''}{news}
      <span class="soft">· {ago(now - game.moved_at)}</span>
    </span>
  </a>
  {#if game.closable}
    <button
      class="button icon plain"
      aria-label="Close table {game.code}"
      onclick={() => closeTable(game)}
    >
      <Icon name="close" />
    </button>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: center;
  }
  a {
    display: grid;
    flex: 1;
    grid-template: 'card about scores' auto 'card news news' 1fr / auto minmax(0, 1fr) auto;
    gap: 0.15rem min(0.7rem, 3vw);
    height: 100%;
    padding: min(0.65rem, 3vw);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  .card {
    grid-area: card;
    display: grid;
    place-content: center;
    align-self: center;
    width: 42px;
    height: 54px;
    border-radius: 6px;
    box-shadow: 0 2px 5px #0004;
    color: #1f2a2b;
    font: 700 14px/1.2 var(--text);
    text-align: center;
    transform: rotate(-4deg);
  }
  .card b {
    font: 600 22px/1.1 var(--display);
  }
  .about {
    grid-area: about;
    display: grid;
  }
  .details {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
  }
  strong {
    font: 600 1.1rem/1.25 var(--display);
  }
  .scores {
    grid-area: scores;
    display: grid;
    grid-template-columns: minmax(0, max-content) max-content;
    gap: 0 0.35rem;
    align-content: start;
    max-width: 22vw;
    text-align: right;
  }
  .scores bdi {
    max-width: 6rem;
  }
  .news {
    grid-area: news;
    overflow-wrap: anywhere;
  }
  .news span {
    display: inline-block;
  }
</style>
