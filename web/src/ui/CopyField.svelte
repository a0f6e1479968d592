<script lang="ts">
  import { copyFrom } from '../app/clipboard';
  import { toast } from '../app/toasts.svelte';

  let { label, text }: { label: string; text: string } = $props();
  let field: HTMLInputElement;
</script>

<div class="row">
  <input class="grow" readonly aria-label={label} value={text} bind:this={field} />
  <button
    class="button"
    onclick={() => toast(copyFrom(field) ? 'Copied.' : 'It is selected: copy it from there.')}
  >
    Copy
  </button>
</div>
