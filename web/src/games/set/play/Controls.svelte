<script lang="ts">
  import { secondsLeft } from '../../../tables/connection/serverTime';
  import { hasExtraCards, MODES } from '../rules/modes';
  import KeyCap from '../settings/KeyCap.svelte';
  import { keyFor } from '../settings/keys';
  import type { Live } from '../types';
  import Hint from './Hint.svelte';
  import { priceOfNoSet } from './noSet';
  import type { Player } from './player.svelte';

  let { live, player }: { live: Live; player: Player } = $props();
  const { view, options, seats, paused } = $derived(live.table);
  const { cardsStay } = $derived(MODES[options.mode]);
  const votes = $derived(view.votes.filter(Boolean).length);
  const voters = $derived(
    seats.filter(({ present, bot }, seat) => present || bot || view.votes[seat]).length,
  );
  const price = $derived(priceOfNoSet(live));
</script>

{#if view.phase === 'play'}
  <Hint {live} />
  {#if hasExtraCards(options.mode)}
    <button
      class="button grow"
      aria-pressed={player.voted}
      disabled={!player.inPlay || view.caller !== null}
      onclick={() => player.vote()}
    >
      <span>
        {options.call ? 'No set' : 'I see no set'}
        {#if votes}<span class="figures">{votes}/{voters}</span>{/if}
        {#if price}<small>{price}</small>{/if}
      </span>
      <KeyCap code={keyFor('noSet')} />
    </button>
  {:else if cardsStay}<button class="button grow" onclick={() => player.selection.clear()}>
      Clear
    </button>
  {/if}
  {#if options.call && !live.shared}
    <button
      class="button primary call"
      aria-disabled={!player.canCall(player.seat)}
      onpointerdown={() => player.call(player.seat)}
      onclick={(event) => event.detail === 0 && player.call(player.seat)}
    >
      SET!
      <!-- Also here, for a player who has hidden all but the board. -->
      {#if view.caller === player.seat && view.call_until && !paused}
        <span class="figures" aria-hidden="true">{secondsLeft(live, view.call_until)}</span>
      {:else}
        <KeyCap code={keyFor('call')} />
      {/if}
    </button>
  {/if}
{/if}

<style>
  button {
    min-width: min-content;
    padding: 0 0.4em;
    font-size: min(1em, 5.5vmin);
    white-space: nowrap;
  }
  small {
    display: block;
    font-size: max(14px, 0.72em);
    line-height: 1;
    font-weight: 400;
    white-space: normal;
  }
  .call {
    flex: 2;
    font: 600 min(1.4rem, 7vmin) var(--display);
  }
</style>
