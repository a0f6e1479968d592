<!-- A dialog covers the page and takes all its taps, so whatever is timed shows in there too. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { topDialog } from './topDialog';

  let { children }: { children: Snippet } = $props();
  const dialog = $derived(topDialog());

  function intoDialog(notice: HTMLElement) {
    dialog?.prepend(notice);
    return () => notice.remove();
  }
</script>

{#if dialog}
  <div hidden><div class="countdown-in-dialog" {@attach intoDialog}>{@render children()}</div></div>
{/if}

<style>
  .countdown-in-dialog {
    position: sticky;
    top: 0;
    z-index: 30;
    max-height: 45dvh;
    overflow-y: auto;
  }
</style>
