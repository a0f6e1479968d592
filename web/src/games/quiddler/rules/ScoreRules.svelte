<!-- The house rules on how rounds are scored. -->
<script lang="ts">
  import { plural } from '../../../app/languages/words';
  import { me } from '../../../people/me.svelte';
  import Choice from '../../../ui/fields/Choice.svelte';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import type { Options } from '../types';
  import { FIRST_HAND, ROUNDS } from './limits';

  type Rules = Pick<Options, 'rounds' | 'bonuses' | 'floor_at_zero' | 'challenges'> &
    Partial<Pick<Options, 'first_hand'>>;
  let { options, change }: { options: Rules; change: (some: Partial<Rules>) => void } = $props();

  const skipped = $derived((options.first_hand ?? FIRST_HAND) - FIRST_HAND);
  const lengths = $derived(
    ROUNDS.slice(skipped).map((n): [number, string] => [n, plural(n, '# round', '# rounds')]),
  );
</script>

<Choice
  label="Length"
  choices={lengths}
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
<Toggle
  label="No round below zero"
  hint="For the cards. Bonuses and lost challenges come afterwards."
  bind:checked={() => options.floor_at_zero, (floor_at_zero) => change({ floor_at_zero })}
/>
{#if me.school}
  <p class="soft small">
    A school’s server shows only checked words, so it has no challenges and no asking the table.
  </p>
{:else}
  <Toggle
    label="Challenges"
    hint="Words are laid unchecked, and the dictionary is shut."
    bind:checked={() => options.challenges, (challenges) => change({ challenges })}
  />
{/if}
