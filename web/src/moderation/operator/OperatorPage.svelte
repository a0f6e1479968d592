<!-- For whoever runs the server. The link's key is swapped for a cookie of its own. -->
<script lang="ts">
  import { request } from '../../app/api';
  import { keyFromAddress } from '../../people/linkKey.svelte';
  import type { Refusal } from '../../app/refusals/refusal';
  import Notice from '../../ui/page/Notice.svelte';
  import Desk from './Desk.svelte';

  const key = keyFromAddress();
  const opening = $derived(
    isSecureContext && key.value && request('POST', '/operator/session', { key: key.value }),
  );
</script>

<svelte:head><title>Operator · Tercet</title></svelte:head>

{#snippet shut(refusal: Refusal)}
  <Notice title="For the operator">
    <p>{refusal.message}</p>
    <p>For a new link, run <code>tercet operator</code> where Tercet runs.</p>
  </Notice>
{/snippet}

{#if !isSecureContext}
  <Notice title="For the operator">
    <p>Others on the network could read this page. Open it over HTTPS, or at localhost.</p>
  </Notice>
{:else}
  {#key opening}
    {#await opening}
      <Notice title="Opening…" waiting />
    {:then}
      <Desk {shut} />
    {:catch refusal}
      {@render shut(refusal)}
    {/await}
  {/key}
{/if}
