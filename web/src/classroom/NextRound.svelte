<!-- Takes a pupil from a finished game to their next table, once the teacher starts one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Polled } from '../app/polled.svelte';
  import { go } from '../app/router.svelte';
  import type { Schemas } from '../app/types';

  let { code }: { code: string } = $props();
  const room = untrack(() => new Polled<Schemas['Class']>(`/classes/${code}`, 1));

  $effect(() => {
    if (room.value?.your_table) go(`/t/${room.value.your_table}`, { replace: true });
  });
</script>
