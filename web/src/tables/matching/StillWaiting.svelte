<!-- Keeps a seat at Play someone while its player is elsewhere. `TableCalls` does the calling. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { toast } from '../../app/toasts.svelte';
  import { Connection } from '../connection/connection.svelte';
  import { waiting } from './waiting';

  const SECONDS_TO_STEP_OUT = 2;

  let { code }: { code: string } = $props();
  const live = untrack(() => new Connection(code));
  $effect(() => () => live.close());

  $effect(() => {
    const table = live.loaded;
    if (live.refusal) waiting.code = '';
    else if (table?.status === 'waiting' && table.you === null) waiting.code = table.rematch ?? '';
    else if (table && table.status !== 'waiting') waiting.code = '';
  });

  // Someone who does not answer the call is not dealt in.
  $effect(() => {
    const { starts_at, you } = live.loaded ?? {};
    if (!starts_at) return;
    const timer = setTimeout(
      async () => {
        if (await live.ask(`/seats/${you}`, undefined, 'DELETE')) {
          toast('You did not join that game, so you are no longer waiting for someone.');
        }
      },
      1000 * (starts_at - live.now() - SECONDS_TO_STEP_OUT),
    );
    return () => clearTimeout(timer);
  });
</script>
