<script lang="ts">
  import Example from '../../../ui/Example.svelte';
  import Card from '../cards/Card.svelte';
  import type { Options } from '../types';
  import { MODES } from './modes';
  import { TITLES } from './titles';

  let { name }: { name: Options['mode'] } = $props();
  const mode = $derived(MODES[name]);
</script>

<Example title="{TITLES[name]}." caption={mode.about}>
  {#each mode.picture as row (row)}
    <div class="row">
      {#each row.split(' ') as marked, index (index)}
        {const missing = $derived(marked.startsWith('~'))}
        {#if missing}<span aria-hidden="true">→</span><span class="unseen">completed by</span>{/if}
        <div class={['card', { missing, shared: marked.startsWith('*') }]}>
          <Card card={marked.replace(/^[~*]/, '')} />
        </div>
      {/each}
    </div>
  {/each}
</Example>

<style>
  .row {
    max-width: 100%;
  }
  .card {
    width: 4.4rem;
    border-radius: 7px;
  }
  .shared {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .missing {
    outline: 2px dashed var(--ink);
    outline-offset: 0;
    opacity: 0.65;
  }
</style>
