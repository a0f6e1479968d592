<!-- Today's puzzles, each with its streak, and the practice that is due. -->
<script lang="ts">
  import { urlOf } from '../../../app/base';
  import { Fetched } from '../../../app/fetched.svelte';
  import type { Schemas } from '../../../app/types';
  import { GAMES } from '../../../games';
  import { currentDay } from '../../../records/lists/currentDay.svelte';
  import DailyTile from './DailyTile.svelte';

  const today = currentDay();
  const practice = GAMES.map((game) => ({
    game,
    standing: Fetched.whileShown<Schemas['PracticeStanding']>(`/me/practice/${game.id}`),
  }));
  const due = ({ standing }: (typeof practice)[number]) => standing.value?.due ?? 0;
  const mostDue = $derived(practice.toSorted((one, other) => due(other) - due(one))[0]!);
</script>

<!-- What arrives later fills room that is already there, so nothing moves under a finger. -->
<section class="stack" aria-label="Today">
  <header class="row wrap">
    <h2 class="grow">Today</h2>
    {#if due(mostDue)}
      <a class="button compact" href={urlOf(`/practice/${mostDue.game.id}`)}>
        {mostDue.game.title} practice: {due(mostDue)} due
      </a>
    {/if}
  </header>
  <div class="dailies">
    {#key today.value}
      {#each GAMES as game (game.id)}<DailyTile {game} day={today.value} />{/each}
    {/key}
  </div>
</section>

<style>
  section {
    gap: 0.3rem;
  }
  header {
    min-height: 44px;
  }
  h2 {
    flex-basis: auto;
    font-size: 1.15rem;
  }
  .dailies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
    gap: clamp(0.5rem, 2vw, 1rem);
  }
</style>
