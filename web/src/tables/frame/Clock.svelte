<!-- Whole seconds while it runs, since hundredths would redraw the table ten times a second. -->
<script lang="ts">
  import { duration, wholeDuration } from '../../app/format';
  import type { Schemas } from '../../app/types';
  import type { Connection } from '../connection/connection.svelte';
  import { ticking } from '../connection/serverTime';

  let { live, clock }: { live: Connection; clock: Schemas['Stopwatch'] } = $props();
  const { seats, result } = $derived(live.table);
  const running = $derived(clock.since === null ? 0 : ticking(live) - clock.since);
  const written = $derived(result && seats.length === 1 ? duration : wholeDuration);
</script>

<span role="timer" aria-label="Time played">{written(clock.elapsed + running)}</span>
