<!-- How long each set took. -->
<script lang="ts">
  import type { View } from '../types';
  import { splitsOf } from './times';

  let { log }: { log: View['log'] } = $props();
  const splits = $derived(splitsOf(log));
  const slowest = $derived(Math.max(...splits));
</script>

<ol class="splits figures" aria-label="Seconds for each set">
  {#each splits as seconds, index (index)}
    <li style:--share={seconds / slowest}>{seconds.toFixed(2)}</li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    justify-content: center;
    font-size: 0.75rem;
  }
  li {
    width: 2.9rem;
    border-radius: 5px;
    background: linear-gradient(90deg, #ffc95c80 calc(var(--share) * 100%), var(--raised) 0);
  }
</style>
