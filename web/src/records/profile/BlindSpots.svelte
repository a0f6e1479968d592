<script lang="ts">
  import type { Schemas } from '../../app/types';
  import type { GameEntry } from '../../tables/game';
  import { playNow } from '../../tables/starting';

  type Habit = Schemas['Habit'];

  let { game, insight }: { game: GameEntry; insight: Schemas['Insight'] } = $props();
  const blind = $derived([...insight.overview, ...insight.details].filter((h) => h.blind_spot));
</script>

{#snippet bars(habits: Habit[])}
  {const most = $derived(Math.max(1, ...habits.flatMap((h) => [h.found, h.expected])))}
  {#each habits as habit (habit.label)}
    <div class="row">
      <div class="grow small">
        {habit.label}
        <div class="bar">
          <span
            class={['found', { blind: habit.blind_spot }]}
            style:width="{(100 * habit.found) / most}%"
          ></span>
          <span class="expected" style:left="{(100 * habit.expected) / most}%"></span>
        </div>
        {#if insight.sample}<span class="soft figures">
            Found {habit.found}; chance would give {Math.round(habit.expected)}
          </span>{/if}
      </div>
      <button
        class={['button compact', { primary: habit.blind_spot }]}
        onclick={() => playNow(game, habit.drill)}
      >
        Drill<span class="unseen">: {habit.label}</span>
      </button>
    </div>
  {/each}
{/snippet}

<section class="panel stack">
  <h2>{game.title} blind spots</h2>
  {#if insight.sample < insight.needed}
    <p class="soft">
      Too few games to tell. {game.blindSpots?.tooFew(insight.needed, insight.sample)}
    </p>
  {:else}
    {#each blind as habit (habit.label)}
      <p><strong class="bad">You overlook {habit.label.toLowerCase()}.</strong></p>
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

<style>
  .row {
    gap: 1rem;
  }
  .bar {
    position: relative;
    height: 10px;
    margin: 2px 0;
    border-radius: 5px;
    background: var(--raised);
  }
  .bar span {
    position: absolute;
    height: 100%;
    border-radius: inherit;
  }
  .found {
    background: var(--accent);
  }
  .blind {
    background: var(--bad);
  }
  .expected {
    width: 3px;
    background: var(--ink);
    transform: scaleY(1.6);
  }
</style>
