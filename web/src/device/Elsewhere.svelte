<!-- In place of a screen that a device cannot show yet, or at all. -->
<script lang="ts">
  import { urlOf } from '../app/base';
  import Notice from '../ui/page/Notice.svelte';
  import NeedsServer from './NeedsServer.svelte';
  import { needsServer } from './screens';

  let { screen }: { screen: string } = $props();
</script>

{#if needsServer(screen)}
  <Notice title="That needs a server">
    <NeedsServer />
    <a class="button primary" href={urlOf('/')}>Go home</a>
  </Notice>
{:else}
  <Notice title="Shuffling…" waiting />
{/if}
