<!-- Presets first; everything else is folded under "House rules". -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameEntry, GameParts, Preset } from '../game';
  import { inForce, LENGTHS } from '../lengths';

  interface Props {
    game: GameEntry;
    parts: GameParts;
    saved: object;
    hasCompany?: boolean;
    /** Says whether they were accepted. Without it, the rules are only shown. */
    save?: (options: object) => Promise<boolean>;
    /** Further house rules. */
    children?: Snippet;
  }
  let { game, parts, saved, save, hasCompany = false, children }: Props = $props();
  // Shown at once, and put back if the server says no.
  let options = $derived(saved as Record<string, unknown>);

  const presets = $derived(
    parts.presets.filter((each) => parts.presetFits?.(each, options) ?? true),
  );

  async function change(some: object) {
    options = { ...options, ...some };
    if (!(await save?.(options))) options = { ...saved };
  }

  const lengths = $derived(
    (['full', 'quick'] as const).map((each) => ({
      name: LENGTHS[each],
      options: game.lengths[each],
    })),
  );
</script>

{#snippet choices(label: string, offered: Omit<Preset, 'about'>[])}
  <div class="row wrap" role="group" aria-label={label}>
    {#each offered as each (each.name)}
      <button
        class="button grow"
        aria-pressed={inForce(each.options, options)}
        onclick={() => change(each.options)}
      >
        {each.name}
      </button>
    {/each}
  </div>
{/snippet}

{#if save}
  {@render choices('Presets', presets)}
  {#if !options.solitaire && presets.length}{@render choices('Quick or full', lengths)}{/if}
{/if}
<p class="soft">{parts.describe(options).join(' ')}</p>
<parts.Picture {options} />
{#if save}
  <details>
    <summary>House rules</summary>
    <div class="stack">
      <parts.HouseRules {options} {change} {hasCompany} />{@render children?.()}
    </div>
  </details>
{/if}

<style>
  button {
    min-width: max-content;
    padding: 0 0.3em;
  }
</style>
