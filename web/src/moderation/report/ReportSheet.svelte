<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt, request } from '../../app/api';
  import { once } from '../../app/once';
  import { toast } from '../../app/toasts.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Reportable } from './reportable';

  let { items, onclose }: { items: Reportable[]; onclose: () => void } = $props();
  /** As they were on opening, so that a new message moves nothing under a finger. */
  const offered = untrack(() => [
    ...new Map(items.map((each) => [JSON.stringify(each), each])).values(),
  ]);
  let chosen = $state<number>();

  const send = once(() =>
    attempt(async () => {
      const { path, body } = offered[chosen!]!;
      await request('POST', path, body);
      onclose();
      toast('Reported. Thank you.');
    }),
  );
</script>

<Sheet title="Report" {onclose}>
  <p class="soft small">
    Whoever runs this server will see it, what stood around it, and your name. Nobody else is told.
  </p>
  <div role="radiogroup" aria-label="What to report">
    {#each offered as { what, text }, index (index)}
      <label class="row">
        <input type="radio" value={index} bind:group={chosen} />
        <span class="grow"><small class="soft">{what}</small> <bdi>{text}</bdi></span>
      </label>
    {:else}
      <p class="soft">Nobody else has typed anything here.</p>
    {/each}
  </div>
  <button class="button primary" disabled={chosen === undefined} onclick={send}>
    Send the report
  </button>
</Sheet>

<style>
  div {
    max-height: 45dvh;
    overflow-y: auto;
  }
  label {
    min-height: 48px;
    padding: 0.3rem 4px;
  }
  label + label {
    border-top: 1px solid var(--line);
  }
  input {
    flex: none;
    width: 1.3rem;
    height: 1.3rem;
    min-height: 0;
  }
  span {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
