<!-- A photo that is being read, or could not be. -->
<script lang="ts">
  import type { PhotoReading } from './photoReading.svelte';

  let { reading }: { reading: PhotoReading } = $props();
  const failed = $derived(reading.stage === 'failed');
</script>

{#if reading.url}<img class={{ busy: !failed }} src={reading.url} alt="Your table" />{/if}
{#if failed}
  <p class="bad" role="alert">{reading.failure}</p>
{:else}
  <p role="status">
    {reading.stage === 'slow'
      ? 'Still reading. The network may be slow, or other photos may be ahead of yours.'
      : 'Reading the cards…'}
  </p>
{/if}
<div class="row wrap">
  {#if reading.toRetry}
    <button class="button primary" onclick={() => reading.read(reading.toRetry!)}>Try again</button>
  {/if}
  <button class="button" onclick={() => reading.cancel()}>
    {failed ? 'Back to the board' : 'Cancel'}
  </button>
</div>

<style>
  img {
    max-width: 100%;
    max-height: 45vh;
    margin: auto;
    border-radius: var(--radius);
  }
  p {
    padding: 0.5rem 0;
    text-align: center;
  }
  div {
    justify-content: center;
  }
  @media (prefers-reduced-motion: no-preference) {
    .busy {
      animation: pulse 0.8s ease-in-out infinite alternate;
    }
  }
  @keyframes pulse {
    to {
      opacity: 0.55;
    }
  }
</style>
