<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MESSAGE_CHARACTERS, roomFor } from '../../app/limits';
  import { me } from '../../people/me.svelte';
  import { settings } from '../../app/settings';
  import type { Connection } from '../connection/connection.svelte';
  import { chatHere } from './chat.svelte';

  type Props = { live: Connection; autofocus?: boolean; children?: Snippet };
  let { live, autofocus = false, children }: Props = $props();
  const chat = chatHere();
  let typed = $state('');
  let list = $state<HTMLElement>();

  $effect(() => {
    chat.markRead();
    if (chat.heard.length && list) list.scrollTop = list.scrollHeight;
  });

  async function say(event: SubmitEvent) {
    event.preventDefault();
    const text = typed;
    typed = '';
    if (text.trim() && !(await live.ask('/chat', { text }))) typed ||= text;
  }
</script>

{#if !settings.chatMuted}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="messages" role="log" aria-label="Messages" tabindex="0" bind:this={list}>
    {#each chat.heard as { seq, name, text } (seq)}
      <p><bdi><strong>{name}</strong></bdi> <bdi>{text}</bdi></p>
    {:else}
      <p class="soft small">Nobody has said anything yet.</p>
    {/each}
  </div>
{/if}
<form class="row" onsubmit={say}>
  {#if settings.chatMuted}
    <p class="soft small grow">You have muted all chat.</p>
  {:else if live.table.silenced.includes(me.id)}
    <p class="soft small grow">The host has turned off your chat.</p>
  {:else}
    <!-- svelte-ignore a11y_autofocus -->
    <input
      {autofocus}
      class="grow"
      aria-label="Your message"
      placeholder="Say something"
      maxlength={roomFor(MESSAGE_CHARACTERS)}
      autocomplete="off"
      enterkeyhint="send"
      bind:value={typed}
    />
    <button class="button">Send</button>
  {/if}
  {@render children?.()}
</form>

<style>
  .messages {
    max-height: min(16rem, 35dvh);
    overflow: hidden auto;
    overflow-wrap: anywhere;
  }
  .messages p + p {
    margin-top: 0.25rem;
  }
  form {
    gap: 6px;
  }
  button {
    padding: 0 0.7em;
  }
</style>
