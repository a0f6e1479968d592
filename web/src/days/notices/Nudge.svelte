<!-- A ready message for whoever keeps the game waiting. Its link holds no key. -->
<script lang="ts">
  import { attempt, request } from '../../app/api';
  import { fullUrlOf } from '../../app/base';
  import { copyFrom } from '../../app/browser/clipboard';
  import { listed } from '../../app/format';
  import { once } from '../../app/once';
  import type { Schemas, Table } from '../../app/types';
  import Sheet from '../../ui/Sheet.svelte';

  let { live }: { live: { table: Table; own: number[] } } = $props();
  const table = $derived(live.table);
  const names = $derived(
    table.awaited
      .filter((seat) => !live.own.includes(seat) && !table.seats[seat]!.bot)
      .map((seat) => table.seats[seat]!.name),
  );
  let message = $state<string>();
  let field = $state<HTMLTextAreaElement>();

  const write = once(async () => {
    const path = `/tables/${table.code}/invitation`;
    const invitation = await attempt(() => request<Schemas['Invitation']>('GET', path));
    if (!invitation) return;
    const url = invitation.links[0]?.url ?? fullUrlOf(`/t/${table.code}`);
    message = table.title
      ? `${listed(names)}, it’s your turn in “${table.title}”: ${url}`
      : `${listed(names)}, it’s your turn in our game: ${url}`;
  });

  function share() {
    navigator.share({ text: message }).then(
      () => (message = undefined),
      (error) => error.name === 'AbortError' || copyFrom(field!),
    );
  }
</script>

{#if names.length}<button class="button compact" onclick={write}>Nudge</button>{/if}
{#if message !== undefined}
  <Sheet title="Nudge" onclose={() => (message = undefined)}>
    <p class="soft">Send this however you usually talk.</p>
    <textarea rows="4" aria-label="Your message" bind:value={message} bind:this={field}></textarea>
    <!-- There is no sharing over plain HTTP, nor in some desktop browsers. -->
    {#if 'share' in navigator}<button class="button primary" onclick={share}>Share</button>{/if}
    <button class="button" onclick={() => copyFrom(field!)}>Copy</button>
  </Sheet>
{/if}

<style>
  textarea {
    padding-block: 0.6rem;
    resize: none;
  }
</style>
