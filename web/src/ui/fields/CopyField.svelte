<script lang="ts">
  import { copyFrom } from '../../app/browser/clipboard';

  let { label, text }: { label: string; text: string } = $props();
  let field: HTMLInputElement;
</script>

<div class="row">
  <input class="grow" readonly aria-label={label} value={text} bind:this={field} />
  <button class="button" onclick={() => copyFrom(field)}> Copy </button>
</div>
