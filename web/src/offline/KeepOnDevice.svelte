<!-- On a hosted Tercet, the choice to keep a copy that plays offline. -->
<script lang="ts">
  import { askFirst } from '../app/askFirst.svelte';
  import { host } from '../app/host';
  import { once } from '../app/once';
  import { toast } from '../app/toasts.svelte';
  import CopyStatus from './CopyStatus.svelte';
  import { bytesToKeep, CAN_KEEP, lookAtCopy, removeCopy } from './files.svelte';
  import { erase, isOnlyHere, kept } from './owners.svelte';
  import { standBy, useServer } from './start.svelte';
  import { me } from '../people/me.svelte';

  let measuring = $state(false);

  const keep = once(async () => {
    measuring = true;
    const bytes = await bytesToKeep().catch(() => 0);
    measuring = false;
    if (!bytes) return toast('The server could not prepare the download. Try again.');
    const megabytes = Math.ceil(bytes / 1e6);
    const meant = await askFirst({
      title: 'Keep Tercet on this device?',
      cost: `This downloads ${megabytes} MB now, and a part of that again after each update.`,
      confirm: 'Download',
    });
    if (!meant) return;
    void navigator.storage.persist?.();
    await lookAtCopy();
    kept.wanted = true;
    useServer();
  });

  const remove = once(async () => {
    const meant =
      !isOnlyHere(me.id) ||
      (await askFirst({
        title: 'Remove Tercet from this device?',
        cost: 'Offline games that are unfinished, or that the server does not have yet, go for good.',
        confirm: 'Remove it',
        danger: true,
      }));
    if (!meant) return;
    [kept.wanted, kept.owner] = [false, null];
    await Promise.all([erase(me.id), removeCopy()]);
  });
</script>

<section class="panel stack">
  <h2>Play offline</h2>
  {#if host.device}
    <p class="soft small">
      Until the server is back, this page shows only what you have played offline.
    </p>
  {:else if kept.wanted}
    <CopyStatus retry={standBy} />
    <button class="button" onclick={remove}>Remove from this device</button>
  {:else}
    <p class="soft small">
      Play alone, with bots or on a shared screen when the server cannot be reached. Those games
      join your profile later, but no list.
    </p>
    {#if !isSecureContext}
      <p>To work offline, Tercet needs an HTTPS address, or localhost.</p>
    {:else if !CAN_KEEP}
      <p>This browser does not let Tercet work offline. Is this a private window?</p>
    {:else}
      <button class="button" aria-busy={measuring} onclick={keep}>
        {#if measuring}Working out the size…{:else}Keep on this device…{/if}
      </button>
    {/if}
  {/if}
</section>
