<!-- Chat during a game. Closed, it keeps one line, so that new messages do not move the cards. -->
<script lang="ts">
  import { settings } from '../../app/settings';
  import Icon from '../../ui/Icon.svelte';
  import type { Connection } from '../connection/connection.svelte';
  import { chatHere } from './chat.svelte';
  import ChatBox from './ChatBox.svelte';

  type Props = { live: Connection; open: boolean; onmuting: () => void };
  let { live, open, onmuting }: Props = $props();
  const chat = chatHere();
  const newest = $derived(settings.chatMuted ? undefined : chat.heard.at(-1));
</script>

{#if open}
  <section class="paper stack" aria-label="Chat">
    <ChatBox {live} autofocus={matchMedia('(hover: hover)').matches}>
      <button type="button" class="button icon plain" aria-label="Muting" onclick={onmuting}>
        <Icon name="more" />
      </button>
    </ChatBox>
  </section>
{/if}
<div role="status">
  {#if !open && newest}
    <p class="clipped small"><bdi><strong>{newest.name}</strong></bdi> <bdi>{newest.text}</bdi></p>
  {/if}
</div>

<style>
  section {
    --gap: 4px;
    --messages: 2.7rem;
    padding: 6px 8px;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
    user-select: text;
    -webkit-user-select: text;
  }
  section :global(.messages) {
    height: var(--messages);
  }
  @media (min-height: 700px) {
    section {
      --messages: min(16dvh, 10rem);
    }
  }
</style>
