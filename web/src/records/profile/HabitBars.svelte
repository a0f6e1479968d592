<!-- How often each kind was found, with a mark at what chance would give. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Schemas } from '../../app/types';
  import { habitInWords } from '../../games/words';

  type Habit = Schemas['Habit'];
  type Props = { game: string; habits: Habit[]; figures?: boolean; beside?: Snippet<[Habit]> };
  let { game, habits, figures = true, beside }: Props = $props();
  const most = $derived(Math.max(1, ...habits.flatMap((h) => [h.found, h.expected])));
</script>

{#each habits as habit (habit.label)}
  <div class="row">
    <div class="grow small">
      {habitInWords(game, habit)}
      <div class="bar">
        <span
          class={['found', { blind: habit.blind_spot }]}
          style:width="{(100 * habit.found) / most}%"
        ></span>
        <span class="expected" style:left="{(100 * habit.expected) / most}%"></span>
      </div>
      {#if figures}<span class="soft figures">
          Found {habit.found}; chance would give {Math.round(habit.expected)}
        </span>{/if}
    </div>
    {@render beside?.(habit)}
  </div>
{/each}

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
