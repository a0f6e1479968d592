<!-- Why this device's host has stopped, and the ways on. Nothing behind it would be answered. -->
<script lang="ts">
  import Sheet from '../ui/Sheet.svelte';
  import type { Choice, Trouble } from './messages';

  let { trouble, choose }: { trouble: Trouble; choose: (choice: Choice) => void } = $props();

  const WORDS: Record<Trouble, [title: string, why: string, wayOn: string]> = {
    other_tab: [
      'Tercet is open in another tab',
      'Only one tab can play at a time. Your games are saved.',
      'Play here',
    ],
    not_fetched: [
      'The games did not download',
      'Tercet needs a connection this once. Go online, and try again.',
      'Try again',
    ],
    unable: [
      'This browser cannot run the games',
      'Update it, or open this page in a recent Chrome, Firefox or Safari. The lessons work here.',
      'Try again',
    ],
    newer: [
      'Tercet needs to be updated',
      'A newer Tercet has stored your games. Go online, and reload to get it.',
      'Reload',
    ],
    crashed: [
      'The game has stopped',
      'Every move that you saw is saved. If this happens again, close other tabs and apps.',
      'Reload',
    ],
    full: [
      'That could not be saved',
      'This device may be full. Free some space, and try again. Everything before it is saved.',
      'Try again',
    ],
    no_storage: [
      'This browser will not save your games',
      'Leave the private window, or let this site store data. Otherwise they end with this tab.',
      'Try again',
    ],
  };

  const [title, why, wayOn] = $derived(WORDS[trouble]);
  const hostWaits = $derived(trouble === 'full' || trouble === 'no_storage');
  let open = $state(true);
</script>

{#if open}
  <Sheet {title} onclose={() => (open = false)}>
    <p>{why}</p>
    <button
      class="button primary large"
      onclick={() => (hostWaits ? choose('retry') : location.reload())}
    >
      {wayOn}
    </button>
    {#if hostWaits}
      <button class="button" onclick={() => choose('unsaved')}>Play on without saving</button>
    {/if}
  </Sheet>
{:else}
  <button class="button reminder" onclick={() => (open = true)}>{title}</button>
{/if}

<style>
  .reminder {
    position: fixed;
    inset: auto 0.5rem max(0.6rem, env(safe-area-inset-bottom));
    z-index: 19;
    width: fit-content;
    margin: auto;
    background: var(--gold);
    box-shadow: 0 6px 24px #0005;
    color: var(--on-gold);
  }
</style>
