<!-- A knockout's rounds side by side, with the places that are still to be filled. -->
<script lang="ts">
  import type { Schemas } from '../../app/types';
  import GameCard from '../rounds/GameCard.svelte';
  import { roundName, stageName } from '../rounds/games';
  import { inBracketOrder } from './bracketOrder';

  let { rounds, you }: { rounds: Schemas['RoundInfo'][]; you?: string } = $props();
  const toCome = $derived.by(() => {
    const counts = [];
    const last = rounds.at(-1)!;
    let games = last.table_size === 2 ? last.games.length : 1;
    while (games > 1) counts.push((games = Math.ceil(games / 2)));
    return counts;
  });
</script>

<div class="bracket" role="group" aria-label="Bracket">
  {#each inBracketOrder(rounds) as round (round.id)}
    <section class={{ pairs: round.table_size === 2 }}>
      <h3>{roundName(round)}</h3>
      <ul class="games">
        {#each round.games as game (game.number)}
          <li>
            {#if game.entries.length}
              <div><GameCard {game} {you} /></div>
            {:else}
              <p class="soft">Nobody</p>
            {/if}
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  {#each toCome as games (games)}
    <section class="pairs">
      <h3>{stageName(games)}</h3>
      <ul class="games">
        {#each { length: games }, place (place)}<li><p class="soft">To come</p></li>{/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  .bracket {
    display: flex;
    flex-wrap: wrap;
    gap: 1em;
    justify-content: center;
  }
  section {
    display: grid;
    flex: 1 1 8.5em;
    grid-template: auto 1fr / 100%;
    gap: 0.3em;
    max-width: 20em;
  }
  h3 {
    font-size: 1.1em;
    text-align: center;
  }
  ul {
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: 100%;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    padding: 0.2em 0;
  }
  /* Each pair of games is joined, and leads to the game between them in the next column. */
  .pairs:not(:last-child) li::after {
    content: '';
    position: absolute;
    left: 100%;
    width: 0.5em;
    height: 50%;
    border: solid var(--soft);
  }
  .pairs:not(:last-child) li:nth-child(odd)::after {
    top: 50%;
    border-width: 2px 2px 0 0;
  }
  .pairs:not(:last-child) li:nth-child(even)::after {
    top: 0;
    border-width: 0 2px 2px 0;
  }
  .pairs:not(:first-child) li::before {
    content: '';
    position: absolute;
    top: calc(50% - 1px);
    right: 100%;
    width: 0.5em;
    border-top: 2px solid var(--soft);
  }
  p {
    padding: 1.2em 0.5em;
    border: 1px dashed var(--soft);
    border-radius: 0.8em;
    text-align: center;
  }
</style>
