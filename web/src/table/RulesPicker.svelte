<!-- Presets first; everything else is folded under "House rules". -->
<script lang="ts">
  import type { Connection } from './connection.svelte';
  import type { GameEntry, GameParts, Preset } from './game';
  import { habitsOf } from './starting';

  let { live, game, parts }: { live: Connection; game: GameEntry; parts: GameParts } = $props();
  // Shown at once, and put back if the server says no.
  let options = $derived(live.table.options as Record<string, unknown>);

  async function change(some: object) {
    const wanted = (options = { ...options, ...some });
    if (await live.ask('/options', { options: wanted }, 'PUT')) habitsOf(game).options = wanted;
    else options = { ...live.table.options };
  }

  function inForce(preset: Preset): boolean {
    return Object.entries(preset.options).every(([name, value]) => options[name] === value);
  }
</script>

{#if live.isHost}
  <div class="row" role="group" aria-label="Presets">
    {#each parts.presets as preset (preset.name)}
      <button
        class="button grow"
        title={preset.about}
        aria-pressed={inForce(preset)}
        onclick={() => change(preset.options)}
      >
        {preset.name}
      </button>
    {/each}
  </div>
{/if}
<p class="soft">
  {parts.describe(options).join(' ')}
  {#if live.table.chosen_deal}The host chose this deal.{/if}
</p>
{#if live.isHost}
  <details>
    <summary>House rules</summary>
    <div class="stack"><parts.HouseRules {options} {change} /></div>
  </details>
{/if}

<style>
  button {
    padding: 0 0.3em;
  }
</style>
