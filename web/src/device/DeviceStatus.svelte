<!-- Over every screen: how far this device's host has loaded, or why it has stopped. -->
<script lang="ts">
  import type { Choice } from './messages';
  import { status } from './status.svelte';
  import Stopped from './Stopped.svelte';

  let { choose }: { choose: (choice: Choice) => void } = $props();

  const awaitsWords = $derived(status.words === 'coming' && status.asked > 0);
  const part = $derived(status.started ? 'words' : 'engine');
  const share = $derived.by(() => {
    const progress = status.progress[part];
    return progress && progress.bytes < progress.of ? progress.bytes / progress.of : undefined;
  });
</script>

{#if status.trouble}
  {#key status.trouble}<Stopped trouble={status.trouble} {choose} />{/key}
{:else if !status.started || awaitsWords}
  <div class="pill" role="status">
    <span id="device-progress">
      {#if status.started}Fetching the dictionary…{:else}Getting the games ready…{/if}
    </span>
    {#if share === undefined}
      <progress aria-labelledby="device-progress"></progress>
    {:else}
      <progress aria-labelledby="device-progress" value={share}></progress>
    {/if}
  </div>
{/if}

<style>
  .pill {
    position: fixed;
    inset: auto 0 max(0.6rem, env(safe-area-inset-bottom));
    z-index: 19;
    display: grid;
    width: fit-content;
    margin: auto;
    padding: 0.45rem 1.1rem;
    border-radius: var(--radius);
    background: var(--gold);
    box-shadow: 0 6px 24px #0005;
    color: var(--on-gold);
    font-size: 0.875rem;
    font-weight: 600;
    pointer-events: none;
    /* A short wait shows nothing, so that it does not flash. */
    animation: appear 0s 0.3s backwards;
  }
  progress {
    width: 100%;
    accent-color: var(--felt);
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
