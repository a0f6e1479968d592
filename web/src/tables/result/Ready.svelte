<script lang="ts">
  import { listed } from '../../app/format';
  import { toast } from '../../app/toasts.svelte';
  import type { Connection } from '../connection/connection.svelte';

  interface Props {
    live: Connection;
    ready: boolean[];
    label: string;
    /** On a shared screen, whether each player answers for themselves. */
    oneByOne?: boolean;
  }
  let { live, ready, label, oneByOne = false }: Props = $props();
  const unready = $derived(live.own.filter((seat) => !ready[seat]));

  async function getReady() {
    for (const seat of oneByOne ? unready.slice(0, 1) : unready) {
      const refusal = await live.move({ type: 'ready' }, seat);
      if (refusal) return toast(refusal);
    }
  }
</script>

<div class="stack pinned">
  {#if unready.length}
    <button class="button primary large" onclick={getReady}>
      {oneByOne && live.shared ? `${live.nameOf(unready[0]!)} is done` : label}
    </button>
  {:else}
    <p class="soft" role="status">
      Waiting for {listed(live.table.awaited.map((seat) => live.namedInSentence(seat)))}…
    </p>
  {/if}
</div>
