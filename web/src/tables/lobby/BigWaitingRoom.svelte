<script lang="ts">
  import Face from '../faces/Face.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import type { GameEntry } from '../game';
  import Banners from '../banners/Banners.svelte';
  import { hasTally, tallyHeading } from '../result/match';
  import { countdownFor } from '../starting';
  import JoinCode from './JoinCode.svelte';

  let { live, game }: { live: Connection; game: GameEntry } = $props();
  const { code, title, seats, starts_at, match } = $derived(live.table);
</script>

<svelte:head><title>Table {code} · Tercet</title></svelte:head>

<div class="screen felt">
  <div><Banners {live} /></div>
  <main class="centred">
    <h1><bdi>{title || game.title}</bdi></h1>
    <div class="code"><JoinCode {code} /></div>
    {#if match && hasTally(match, 'waiting')}<h2>{tallyHeading(match)}</h2>{/if}
    <ul class="row wrap centred" aria-label="Seats">
      {#each seats as seat, index (index)}
        <li class="row">
          <Face {seat} {index} /><bdi class="clipped">{seat.name}</bdi>
          {#if match?.games}<strong class="figures">{match.wins[index]}</strong>{/if}
        </li>
      {/each}
    </ul>
    {#if live.actsAsHost}
      <button
        class="button primary large"
        disabled={Boolean(starts_at)}
        onclick={() => live.ask('/start', countdownFor(live.table))}
      >
        Start the game
      </button>
    {/if}
  </main>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto 1fr / 100%;
    min-height: 100dvh;
  }
  main {
    display: grid;
    grid-template-columns: 100%;
    gap: 3vh;
    place-content: center;
    justify-items: center;
    padding: 1rem;
  }
  h1 {
    font-size: min(3rem, 12vw);
    overflow-wrap: anywhere;
  }
  .code {
    font-size: min(3.6vw, 6vh);
  }
  ul,
  li {
    max-width: 100%;
  }
  li {
    padding: 0.4rem 1rem 0.4rem 0.5rem;
    border-radius: 2rem;
    background: var(--surface);
    font-size: 1.25rem;
    font-weight: 600;
  }
  strong {
    flex: none;
    padding-left: 0.45em;
    border-left: 1px solid var(--line);
    font-size: 1.4em;
  }
</style>
