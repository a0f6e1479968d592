<script lang="ts">
  import type { Options } from '../types';
  import { modes } from './titles';

  type Mode = Options['mode'];
  const USUAL: Mode[] = ['classic', 'easy', 'chain', 'ultra'];

  let { mode, choose }: { mode: Mode; choose: (mode: Mode) => void } = $props();
  // svelte-ignore state_referenced_locally
  let open = $state(!USUAL.includes(mode));
</script>

{#snippet buttons(usual: boolean)}
  <div class="modes">
    {#each modes.filter(([name]) => USUAL.includes(name) === usual) as [name, title] (name)}
      <button class="button compact" aria-pressed={name === mode} onclick={() => choose(name)}>
        {title}
      </button>
    {/each}
  </div>
{/snippet}

<div role="group" aria-label="Mode">
  {@render buttons(true)}
  <details bind:open>
    <summary class="soft">More modes</summary>
    {@render buttons(false)}
  </details>
</div>

<style>
  .modes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7rem, 100%), 1fr));
    gap: 0.4rem;
  }
</style>
