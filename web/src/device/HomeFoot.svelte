<!-- The foot of a device's home page: what is absent, and how safe the games are. -->
<script lang="ts">
  import { IS_SITE, urlOf } from '../app/base';
  import NeedsServer from './NeedsServer.svelte';
  import { status } from './status.svelte';

  const lasts = navigator.storage?.persisted?.();
</script>

<div class="stack">
  {#if status.unsaved}
    <p><strong>Nothing is being saved. Your games end with this tab.</strong></p>
  {:else if IS_SITE}
    <!-- No browser says whether a window is private, but none makes such a window's storage last. -->
    {#await lasts then isLasting}
      {#if !isLasting}
        <p class="soft small">
          Your games are kept in this browser, and a private window forgets them.
          <a href={urlOf('/profile')}>Save a copy from your profile</a>
        </p>
      {/if}
    {/await}
  {/if}
  <NeedsServer />
</div>

<style>
  div {
    gap: 0.4rem;
    text-align: center;
  }
</style>
