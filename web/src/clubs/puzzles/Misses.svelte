<!-- For leaders: what the members miss. It stays folded until asked for, as the class may be watching. -->
<script lang="ts">
  import { GAMES } from '../../games';
  import Fold from '../../ui/Fold.svelte';
  import TryAgain from '../../ui/page/TryAgain.svelte';

  let { code }: { code: string } = $props();
</script>

{#each GAMES as { id, misses } (id)}
  {#if misses}
    <section class="panel">
      <Fold title={misses.title}>
        {#await misses.load() then { default: Report }}
          <Report club={code} />
        {:catch}
          <TryAgain />
        {/await}
      </Fold>
    </section>
  {/if}
{/each}

<style>
  section {
    padding-block: 0.25rem;
  }
</style>
