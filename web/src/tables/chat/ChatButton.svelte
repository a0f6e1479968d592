<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { chatHere } from './chat.svelte';
  import type { ChatPanel } from './chatPanel.svelte';

  let { panel }: { panel: ChatPanel } = $props();
  const chat = chatHere();
  const unread = $derived(chat.unread.length);
</script>

<button
  class="button icon plain"
  aria-label={unread ? `Chat: ${unread} new` : 'Chat'}
  aria-expanded={panel.open}
  onclick={() => panel.toggle()}
>
  <Icon name="chat" />
  {#if unread}<i></i>{/if}
</button>

<style>
  button {
    position: relative;
  }
  button[aria-expanded='true'] {
    background: var(--raised);
  }
  i {
    position: absolute;
    top: 8px;
    right: 7px;
    width: 11px;
    height: 11px;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
