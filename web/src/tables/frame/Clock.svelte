<script lang="ts">
  import { duration } from '../../app/format';
  import type { Schemas } from '../../app/types';
  import type { Connection } from '../connection/connection.svelte';
  import { ticking } from '../connection/serverTime';

  let { live, clock }: { live: Connection; clock: Schemas['Stopwatch'] } = $props();
  const running = $derived(clock.since === null ? 0 : ticking(live) - clock.since);
  const [whole, hundredths] = $derived(duration(clock.elapsed + running).split('.'));
</script>

<span role="timer" aria-label="Time played">{whole}<small class="soft">.{hundredths}</small></span>

<style>
  small {
    font-size: 0.72em;
  }
</style>
