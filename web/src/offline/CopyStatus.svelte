<script lang="ts">
  import { copy } from './files.svelte';

  let { retry }: { retry: () => unknown } = $props();
</script>

<div class="stack" role="status">
  {#if copy.whole}
    <p>Tercet is on this device, and works offline.</p>
  {:else if copy.progress !== undefined || !copy.failure}
    <label class="stack">
      Saving Tercet on this device, to work offline…
      <progress value={copy.progress ?? 0}></progress>
    </label>
  {:else if !isSecureContext}
    <p>To work offline, Tercet needs an HTTPS address, or localhost.</p>
  {:else if copy.failure === 'forbidden'}
    <p>This browser does not let Tercet work offline. Is this a private window?</p>
  {:else}
    <p>
      {#if copy.failure === 'full'}
        This device has no room to keep Tercet offline. Free some space, and try again.
      {:else}
        Tercet does not work offline yet, because the download was cut.
      {/if}
    </p>
    <button class="button compact" onclick={() => retry()}>Try again</button>
  {/if}
</div>

<style>
  div,
  label {
    gap: 0.4rem;
  }
  progress {
    width: 100%;
    accent-color: var(--felt);
  }
</style>
