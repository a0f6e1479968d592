<script lang="ts">
  import { host } from '../../../app/host';
  import { me } from '../../../people/me.svelte';
  import type { HouseRulesProps } from '../../../tables/game';
  import Choice from '../../../ui/fields/Choice.svelte';
  import { including } from '../../../ui/fields/choices';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import type { Options } from '../types';
  import { renewed } from './hostList';
  import { TURN_SECONDS } from './limits';
  import ScoreRules from './ScoreRules.svelte';
  import WordRules from './WordRules.svelte';

  let { options, change: save, hasCompany }: HouseRulesProps<Options> = $props();
  const change = (some: Partial<Options>) =>
    save({ dictionary: renewed(options).dictionary, ...some });

  const clocks = $derived(
    including(options.turn_seconds, TURN_SECONDS).map((n): [number, string] => [
      n,
      `${n} s a turn`,
    ]),
  );
  const ALONE = { challenges: false, turn_seconds: null, pace: 'live', winnable: true } as const;
</script>

<WordRules {options} {change} />
{#if !options.solitaire}
  <ScoreRules {options} {change} />
  {#if !me.school && !options.challenges}
    <Toggle
      label="Asking the table"
      hint="A word that the dictionary lacks counts if all the others agree."
      bind:checked={() => options.asking, (asking) => change({ asking })}
    />
  {/if}
  <Choice
    label="Pace"
    choices={[
      [null, 'No clock'],
      ...clocks,
      ...(host.device ? [] : [['days', 'Over days'] as ['days', string]]),
    ]}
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
{/if}
{#if !hasCompany}
  <Toggle
    label="Solitaire"
    hint="For one: spell 48 cards away."
    bind:checked={() => options.solitaire, (solitaire) => change({ ...ALONE, solitaire })}
  />
{/if}
{#if options.solitaire}
  <Toggle
    label="Only deals that can be won"
    bind:checked={() => options.winnable, (winnable) => change({ winnable })}
  />
{/if}
