<script lang="ts">
  import { host } from '../../app/host';
  import { me } from '../../people/me.svelte';
  import { toast } from '../../app/toasts.svelte';
  import type { Reportable } from './reportable';

  let { items, label = 'Report a name…' }: { items: Reportable[]; label?: string } = $props();
  let Sheet = $state.raw<typeof import('./ReportSheet.svelte').default>();

  const open = () =>
    import('./ReportSheet.svelte').then(
      (module) => (Sheet = module.default),
      () => toast('That did not load. Are you online?'),
    );
</script>

{#if items.length && !me.school && !host.device}<button class="soft small" onclick={open}>
    {label}
  </button>{/if}
{#if Sheet}<Sheet {items} onclose={() => (Sheet = undefined)} />{/if}

<style>
  button {
    justify-self: start;
    min-height: 44px;
    padding: 0;
    border: 0;
    background: none;
    text-decoration: underline;
    cursor: pointer;
  }
</style>
