<script lang="ts">
  import { counted } from '../app/words';
  import Choice from '../ui/Choice.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import type { Options } from './types';

  let { options, change }: { options: Options; change: (some: Partial<Options>) => void } =
    $props();

  const ROUNDS = [8, 7, 6, 5, 4, 3, 2, 1].map((n): [number, string] => [n, counted(n, 'round')]);
  const CLOCKS = [15, 30, 45, 60, 90, 120, 300, 600].map((n): [number, string] => [
    n,
    `${n} s a turn`,
  ]);
  const ALONE = { challenges: false, turn_seconds: null, pace: 'live', winnable: true } as const;
</script>

<Choice
  label="Dictionary"
  choices={[
    ['full', 'Every word we know'],
    ['everyday', 'Everyday words'],
  ]}
  bind:value={() => options.dictionary, (dictionary) => change({ dictionary })}
/>
<Toggle label="No rude words" bind:checked={() => options.family, (family) => change({ family })} />
{#if !options.solitaire}
  <Choice
    label="Length"
    choices={ROUNDS}
    bind:value={() => options.rounds, (rounds) => change({ rounds })}
  />
  <Choice
    label="Bonuses"
    hint="For two players, try just one."
    choices={[
      ['both', 'Both'],
      ['longest', 'Longest word'],
      ['most', 'Most words'],
      ['none', 'None'],
    ]}
    bind:value={() => options.bonuses, (bonuses) => change({ bonuses })}
  />
  <Choice
    label="Pace"
    choices={[[null, 'No clock'], ...CLOCKS, ['days', 'Over days']]}
    bind:value={
      () => (options.pace === 'days' ? 'days' : options.turn_seconds),
      (pace: number | null | 'days') =>
        change(
          pace === 'days' ? { pace, turn_seconds: null } : { pace: 'live', turn_seconds: pace },
        )
    }
  />
  <Toggle
    label="Going out on a first turn"
    bind:checked={() => options.first_turn_out, (first_turn_out) => change({ first_turn_out })}
  />
  <Toggle
    label="No round below zero"
    hint="Bonuses are added afterwards."
    bind:checked={() => options.floor_at_zero, (floor_at_zero) => change({ floor_at_zero })}
  />
  <Toggle
    label="Challenges"
    hint="Words are laid unchecked, and the dictionary is shut."
    bind:checked={() => options.challenges, (challenges) => change({ challenges })}
  />
{/if}
<Toggle
  label="Solitaire"
  hint="For one: spell 48 cards away."
  bind:checked={() => options.solitaire, (solitaire) => change({ ...ALONE, solitaire })}
/>
{#if options.solitaire}
  <Toggle
    label="Only deals that can be won"
    bind:checked={() => options.winnable, (winnable) => change({ winnable })}
  />
{/if}
{#if options.allowed_words.length}
  <button class="button" onclick={() => change({ allowed_words: [] })}>
    Forget the allowed words
  </button>
{/if}
