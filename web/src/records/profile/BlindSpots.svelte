<script lang="ts">
  import type { Schemas } from '../../app/types';
  import { habitInWords } from '../../games/words';
  import type { GameEntry } from '../../tables/game';
  import { playNow } from '../../tables/starting';
  import HabitBars from './HabitBars.svelte';

  type Habit = Schemas['Habit'];

  let { game, insight }: { game: GameEntry; insight: Schemas['Insight'] } = $props();
  const blind = $derived([...insight.overview, ...insight.details].filter((h) => h.blind_spot));
</script>

{#snippet bars(habits: Habit[])}
  <HabitBars game={game.id} {habits} figures={insight.sample > 0}>
    {#snippet beside(habit)}
      <button
        class={['button compact', { primary: habit.blind_spot }]}
        onclick={() => playNow(game, habit.drill)}
      >
        Drill<span class="unseen">: {habitInWords(game.id, habit)}</span>
      </button>
    {/snippet}
  </HabitBars>
{/snippet}

<section class="panel stack">
  <h2>{game.title} blind spots</h2>
  {#if insight.sample < insight.needed}
    <p class="soft">
      Too few games to tell. {game.blindSpots?.tooFew(insight.needed, insight.sample)}
    </p>
  {:else}
    {#each blind as habit (habit.label)}
      <p><strong class="bad">You overlook these: {habitInWords(game.id, habit)}.</strong></p>
    {:else}
      <p>No blind spot: you find each kind about as often as it is there.</p>
    {/each}
  {/if}
  {@render bars(insight.overview)}
  <details>
    <summary>{game.blindSpots?.detailsTitle}</summary>
    <div class="stack">{@render bars(insight.details)}</div>
  </details>
</section>
