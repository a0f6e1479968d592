<!-- Presets first; everything else is folded under "House rules". -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameParts, Preset } from '../game';

  interface Props {
    parts: GameParts;
    saved: object;
    hasCompany?: boolean;
    /** Says whether they were accepted. Without it, the rules are only shown. */
    save?: (options: object) => Promise<boolean>;
    /** Further house rules. */
    children?: Snippet;
  }
  let { parts, saved, save, hasCompany = false, children }: Props = $props();
  // Shown at once, and put back if the server says no.
  let options = $derived(saved as Record<string, unknown>);

  const presets = $derived(
    parts.presets.filter((each) => parts.presetFits?.(each, options) ?? true),
  );

  async function change(some: object) {
    options = { ...options, ...some };
    if (!(await save?.(options))) options = { ...saved };
  }

  function inForce(preset: Preset): boolean {
    return Object.entries(preset.options).every(([name, value]) => options[name] === value);
  }
</script>

{#if save}
  <div class="row wrap" role="group" aria-label="Presets">
    {#each presets as preset (preset.name)}
      <button
        class="button grow"
        aria-pressed={inForce(preset)}
        onclick={() => change(preset.options)}
      >
        {preset.name}
      </button>
    {/each}
  </div>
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
