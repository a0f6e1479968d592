<!-- The middle of the table: the deck, the discards, and what the others have done. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { fly } from 'svelte/transition';
  import Card from '../cards/Card.svelte';
  import { spokenName, written } from '../cards/cards';
  import type { Tile } from '../cards/spelling';
  import type { Drag } from '../hand/drag.svelte';
  import type { Player } from '../hand/player.svelte';
  import Tiles from '../hand/Tiles.svelte';
  import { turnInWords } from '../narration';
  import type { Live } from '../types';
  import { KEYS } from './keys';
  import TimeOutNotice from './TimeOutNotice.svelte';

  const TURNS_SHOWN = 3;

  type Props = { live: Live; player: Player; drag: Drag; ontap: (tile: Tile) => void };
  let { live, player, drag, ontap }: Props = $props();
  const { view, countdowns, you } = $derived(live.table);
  const lastCall = $derived(countdowns.find((each) => each.seat === you)?.until);
  const runsOutAt = $derived(Math.min(view.turn_until ?? Infinity, lastCall ?? Infinity));
  const timed = $derived(view.time_out !== null && runsOutAt < Infinity);
  const chosen = $derived(player.hand.discard);
  const draw = (source: 'deck' | 'discard') => player.send({ type: 'draw', source });
</script>

<div class="middle">
  <button
    class={['pile while-not-typing', { inviting: player.mustDraw }]}
    disabled={!player.mustDraw}
    onclick={() => draw('deck')}
  >
    <span class="unseen">Draw from the</span><Card /><small>Deck {view.deck}</small>
  </button>
  {#if player.mustDiscard}
    <div class="pile while-not-typing" data-tray="discard">
      {#if chosen}
        <Tiles tiles={[chosen]} tray="hand" {player} {drag} {ontap} />
      {:else}
        <button
          class={['slot', { lit: (drag.held?.over?.tray ?? player.hand.active) === 'discard' }]}
          onclick={() => (player.hand.active = 'discard')}
        >
          <span class="unseen">Choose a card for the discard pile</span>{#if view.discard}<Card
              card={view.discard}
            />{/if}
        </button>
      {/if}
      <small>Discard</small>
      <small class="keyboard-only"><kbd>{KEYS.choose}</kbd> picks</small>
    </div>
  {:else}
    <button
      class={['pile while-not-typing', { inviting: player.mustDraw }]}
      disabled={!player.mustDraw}
      onclick={() => draw('discard')}
    >
      <span class="unseen">
        Take {view.discard && spokenName(view.discard)}, the
      </span>{#key view.pile.length}
        <span class="top" in:fly={{ y: -30, duration: prefersReducedMotion.current ? 0 : 220 }}>
          {#if view.discard}<Card card={view.discard} />{/if}
        </span>
      {/key}
      <small>Discard</small>
    </button>
  {/if}
  <div class="beside">
    {#if timed}<TimeOutNotice {live} until={runsOutAt} hidden={player.handHidden} />{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol class={['story while-not-typing', { timed }]} aria-label="This round" tabindex="0">
      {#if view.out === null}
        {#each view.history.slice(timed ? -1 : -TURNS_SHOWN) as turn, index (index)}
          <li class="soft">{turnInWords(turn, live)}</li>
        {/each}
      {:else}
        {#each view.laid as words, seat (seat)}
          {#if words}
            <li>
              <bdi class="soft">{live.nameOf(seat)}{seat === view.out ? ' went out' : ''}:</bdi>
              <strong>{words.map(written).join(' · ') || 'no words'}</strong>
            </li>
          {/if}
        {/each}
      {/if}
    </ol>
  </div>
</div>

<style>
  .middle {
    display: flex;
    flex: none;
    gap: 0.7rem;
    width: min(100%, var(--middle-width, 36rem));
    margin: 0 auto;
    padding: 4px 4px 0;
  }
  .pile {
    display: grid;
    flex: none;
    align-content: start;
    justify-items: center;
    min-width: max(44px, var(--card-width));
    border-radius: 8px;
  }
  .pile > :global(svg) {
    width: var(--card-width);
  }
  small {
    margin-top: 3px;
    color: var(--soft);
    font-size: min(var(--label-size, 0.72rem), 4.4cqw);
    white-space: nowrap;
  }
  .top,
  .slot {
    width: var(--card-width);
    aspect-ratio: 100 / 136;
    border-radius: 12% / 9%;
    background: var(--surface);
  }
  .slot {
    outline: 2px dashed var(--soft);
    outline-offset: 2px;
  }
  .slot :global(svg) {
    opacity: 0.35;
  }
  .lit {
    outline: 3px solid var(--gold);
  }
  .inviting :global(svg) {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .beside {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.1rem;
    justify-content: center;
    font-size: var(--story-size, min(clamp(0.78rem, 2.2cqw, 1.05rem), 5cqw));
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .story {
    display: grid;
    gap: 0.1rem;
    align-content: safe center;
    height: var(--story-height, calc(var(--card-width) * 1.36 + 1.2rem));
    max-height: var(--story-room, none);
    overflow-y: auto;
  }
  .timed {
    height: auto;
    max-height: 2.5em;
  }
</style>
