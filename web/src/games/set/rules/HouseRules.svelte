<script lang="ts">
  import { plural } from '../../../app/languages/words';
  import type { HouseRulesProps } from '../../../tables/game';
  import Choice from '../../../ui/fields/Choice.svelte';
  import { including } from '../../../ui/fields/choices';
  import Toggle from '../../../ui/fields/Toggle.svelte';
  import type { Options } from '../types';
  import { workTogether } from './combinations';
  import { CALL_SECONDS, LOCKOUT_SECONDS } from './limits';
  import ModePicker from './ModePicker.svelte';
  import { hasExtraCards, MODES, switchTo } from './modes';

  const COSTS: [Options['mistake'], string][] = [
    ['lockout', 'Locks you out'],
    ['point', 'Costs a point'],
    ['none', 'Is free'],
  ];

  let { options, change, hasCompany }: HouseRulesProps<Options> = $props();

  const { faceDown } = $derived(MODES[options.mode]);
  const allows = (some: Partial<Options>) => workTogether({ ...options, ...some });
  const costing = (mistake: Options['mistake']) => ({ mistake, lockout_seconds: null });
  const seconds = (counts: number[]) =>
    counts.map((n): [number, string] => [n, plural(n, '# second', '# seconds')]);
</script>

<ModePicker mode={options.mode} choose={(mode) => change(switchTo(mode, options))} />
{#if !faceDown && !options.solitaire}
  <Choice
    label="A mistake"
    choices={COSTS.filter(([mistake]) => allows(costing(mistake)))}
    bind:value={() => options.mistake, (mistake) => change(costing(mistake))}
  />
  {#if options.mistake === 'lockout'}
    <Choice
      label="Lockout lasts"
      choices={[
        [null, 'Until the next set'],
        ...seconds(including(options.lockout_seconds, LOCKOUT_SECONDS)),
      ]}
      bind:value={() => options.lockout_seconds, (lockout_seconds) => change({ lockout_seconds })}
    />
  {/if}
{/if}
{#if !faceDown}
  <Toggle
    label="Call “SET” first"
    hint="The caller has the board alone. Needs a cost for mistakes."
    disabled={!allows({ call: true })}
    bind:checked={() => options.call, (call) => change({ call })}
  />
  {#if options.call}
    <Choice
      label="Time to pick"
      choices={seconds(including(options.call_seconds, CALL_SECONDS))}
      bind:value={() => options.call_seconds, (call_seconds) => change({ call_seconds })}
    />
  {/if}
{/if}
{#if hasExtraCards(options.mode)}
  <Toggle
    label="Deal when there is no set"
    hint="Otherwise more cards come only when everyone asks."
    bind:checked={() => options.auto_deal, (auto_deal) => change({ auto_deal })}
  />
{/if}
{#if allows({ long_game: true })}
  <Toggle
    label="Longer game"
    hint="Everyone deals once, and points carry over."
    bind:checked={() => options.long_game, (long_game) => change({ long_game, goal: null })}
  />
{/if}
{#if !hasCompany && allows({ solitaire: true })}
  <Toggle
    label="Solitaire"
    hint="For one. Asking for more cards costs a penalty; end with none to win."
    bind:checked={
      () => options.solitaire,
      (on) => change({ solitaire: on, auto_deal: !on, goal: null, ...costing('lockout') })
    }
  />
{/if}
