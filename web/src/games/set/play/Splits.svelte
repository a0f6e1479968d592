<!-- How long each set took. -->
<script lang="ts">
  import { plainSeconds, secondsBetween } from '../../../app/format';
  import type { View } from '../types';
  import { splitsOf } from './times';

  let { log, total }: { log: View['log']; total: number } = $props();
  const rest = $derived(secondsBetween(total, log.at(-1)?.time ?? total));
  const splits = $derived(splitsOf(log));
  const slowest = $derived(Math.max(...splits));
</script>

<ol class="splits figures" aria-label="Seconds for each set">
  {#each splits as seconds, index (index)}
    <li style:--share={seconds / slowest}>{plainSeconds(seconds)}</li>
  {/each}
</ol>
{#if rest}<p class="soft small figures">
    The clock ran for {plainSeconds(rest)}&nbsp;s after the last set.
  </p>{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    justify-content: center;
    font-size: 0.875rem;
  }
  li {
    min-width: 3.1rem;
    padding-inline: 0.2rem;
    border-radius: 5px;
    background: linear-gradient(90deg, #ffc95c80 calc(var(--share) * 100%), var(--raised) 0);
  }
</style>
