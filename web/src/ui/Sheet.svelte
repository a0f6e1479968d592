<!-- A dialog: from the bottom on a phone, in the middle elsewhere. It is open while it exists. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Guard } from '../app/settling';
  import Icon from './Icon.svelte';
  import Toast from './Toast.svelte';

  type Props = { title: string; onclose: () => void; children: Snippet };
  let { title, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
  const opening = new Guard().raise();

  // The second tap of a double tap often lands on the backdrop.
  function onclick({ target }: MouseEvent) {
    if (target === dialog && !opening.isUp()) onclose();
  }

  $effect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => opener?.focus();
  });
</script>

<dialog class="paper" aria-label={title} bind:this={dialog} {onclose} {onclick}>
  <!-- A modal dialog covers the page's own toast. -->
  <Toast inSheet />
  <div class="stack">
    <header class="row">
      <h2 class="grow">{title}</h2>
      <button class="button icon plain" aria-label="Close" onclick={onclose}>
        <Icon name="close" />
      </button>
    </header>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(32rem, 100%);
    max-width: 100%;
    max-height: 90dvh;
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 22px;
    background: var(--surface);
    overscroll-behavior: contain;
    user-select: text;
  }
  dialog::backdrop {
    background: #04100fa8;
  }
  div {
    padding: 0.7rem min(1.2rem, 5vw) max(1.2rem, env(safe-area-inset-bottom));
  }
  header {
    margin-right: -10px;
  }
  @media (max-width: 32rem) {
    dialog {
      margin-bottom: 0;
      border-radius: 22px 22px 0 0;
    }
  }
</style>
