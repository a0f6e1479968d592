<script lang="ts">
  import { once } from '../../app/once';
  import { toast } from '../../app/toasts.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { meansToTakeHint } from '../questions';
  import { isOnlyPerson } from '../rematch.svelte';

  let { live, disabled = false }: { live: Connection; disabled?: boolean } = $props();
  const { you, seats, paused } = $derived(live.table);

  const ask = once(async () => {
    if (!(await meansToTakeHint(live))) return;
    const refusal = await live.move({ type: 'hint' });
    if (refusal) toast(refusal);
  });
</script>

{#if you !== null && (seats[you]?.hints || isOnlyPerson(live))}
  <button class="button icon" aria-label="Hint" disabled={disabled || paused} onclick={ask}>
    <Icon name="hint" />
  </button>
{/if}
