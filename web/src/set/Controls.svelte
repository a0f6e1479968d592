<script lang="ts">
  import { legend } from '../app/keyboard';
  import HintButton from '../table/HintButton.svelte';
  import { NO_SET_KEY } from './keys';
  import type { Player } from './player.svelte';
  import type { Live } from './types';

  let { live, player }: { live: Live; player: Player } = $props();
  const { view, options, seats } = $derived(live.table);
  const votes = $derived(view.votes.filter(Boolean).length);
  const voters = $derived(seats.filter((seat) => seat.present || seat.bot).length);
</script>

{#if view.phase === 'play'}
  <HintButton {live} />
  <button
    class="button grow"
    aria-pressed={player.voted}
    disabled={!player.inPlay || view.caller !== null}
    onclick={() => player.vote()}
  >
    {options.call ? 'No set' : 'I see no set'}
    {#if votes}<span class="figures">{votes}/{voters}</span>{/if}
    <kbd class="keyboard-only" aria-hidden="true">{legend(NO_SET_KEY)}</kbd>
  </button>
  {#if options.call}
    <button
      class="button primary call"
      aria-disabled={!player.canCall}
      onpointerdown={() => player.call()}
      onclick={(event) => event.detail === 0 && player.call()}
    >
      SET! <kbd class="keyboard-only" aria-hidden="true">Space</kbd>
    </button>
  {/if}
{/if}

<style>
  button {
    min-width: fit-content;
    padding: 0 0.8em;
    white-space: nowrap;
  }
  .call {
    flex: 2;
    font: 600 1.4rem var(--display);
  }
  .call kbd {
    font-size: 0.75rem;
  }
</style>
