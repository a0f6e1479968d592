<script lang="ts">
  import { toast } from '../app/toasts.svelte';
  import { listed } from '../app/words';
  import type { Connection } from './connection.svelte';

  let { live, ready, label }: { live: Connection; ready: boolean[]; label: string } = $props();
  const { you, awaited } = $derived(live.table);

  async function getReady() {
    const refusal = await live.move({ type: 'ready' });
    if (refusal) toast(refusal);
  }
</script>

<div class="stack pinned">
  {#if you !== null && !ready[you]}
    <button class="button primary large" onclick={getReady}>{label}</button>
  {:else}
    <p class="soft">Waiting for {listed(awaited.map((seat) => live.nameOf(seat)))}…</p>
  {/if}
</div>
