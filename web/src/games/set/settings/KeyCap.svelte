<!-- The key that does what a button does, for those who have a keyboard. -->
<script lang="ts">
  import { legend } from '../../../app/browser/keyboard';

  let { code }: { code: string } = $props();
</script>

{#if code}<kbd class="keyboard-only" aria-hidden="true">{legend(code)}</kbd>{/if}

<style>
  kbd {
    flex: none;
    font-size: clamp(14px, 3.5vmin, 0.875rem);
  }
  @media (max-width: 30em) {
    kbd {
      display: none;
    }
  }
</style>
