<!-- The deck and the discards, each as wide as `--pile-width`. -->
<script lang="ts">
  import { phrase } from '../../../app/languages/words';
  import Card from '../cards/Card.svelte';
  import { spokenName } from '../cards/cards';
  import type { Tile } from '../cards/spelling';
  import type { Drag } from '../hand/drag.svelte';
  import type { Player } from '../hand/player.svelte';
  import Tiles from '../hand/Tiles.svelte';
  import { KEYS } from '../play/keys';
  import type { Flights } from './flights.svelte';

  type Props = { player: Player; drag: Drag; flights: Flights; ontap: (tile: Tile) => void };
  let { player, drag, flights, ontap }: Props = $props();
  const view = $derived(player.view);
  const chosen = $derived(player.hand.discard);
  const top = $derived(view.pile.at(flights.discarding ? -2 : -1));
  const draw = (source: 'deck' | 'discard') => player.send({ type: 'draw', source });
</script>

<button
  class={['pile', { inviting: player.mustDraw }]}
  disabled={!player.mustDraw || player.justDealt}
  onclick={() => draw('deck')}
>
  <span class="unseen">Draw from the deck</span><span class="top deck" data-spot="deck">
    <Card />
  </span>
  <small aria-hidden="true">Deck</small>
  <span class="count figures">{view.deck}</span>
</button>
{#if player.mustDiscard}
  <div class="pile" data-tray="discard">
    <span class="top" data-spot="discard">
      {#if chosen}
        <Tiles tiles={[chosen]} tray="hand" {player} {drag} {ontap} />
      {:else}
        <button
          class={['slot', { lit: (drag.held?.over?.tray ?? player.hand.active) === 'discard' }]}
          onclick={() => (player.hand.active = 'discard')}
        >
          <span class="unseen">Choose a card for the discard pile</span>
          {#if top}<Card card={top} />{/if}
        </button>
      {/if}
    </span>
    <small>{phrase('Discard', 'under the pile')}</small>
    <small class="key keyboard-only"><kbd>{KEYS.choose}</kbd> picks</small>
  </div>
{:else}
  <button
    class={['pile', { inviting: player.mustDraw }]}
    disabled={!player.mustDraw || player.justDealt}
    onclick={() => draw('discard')}
  >
    {#if view.discard}<span class="unseen">Take {spokenName(view.discard)}:</span>{/if}
    <span class="top" data-spot="discard">
      {#if top}<Card card={top} />{/if}
    </span>
    <small>{phrase('Discard', 'under the pile')}</small>
  </button>
{/if}

<style>
  .pile {
    --card-width: var(--pile-width);
    position: relative;
    display: grid;
    flex: none;
    align-content: start;
    justify-items: center;
    min-width: max(44px, 3.5em, var(--pile-width) + 0.35em);
    border-radius: 8px;
    font-size: inherit;
  }
  small {
    margin-top: 0.3em;
    color: var(--soft);
    font-size: max(14px, 0.85em);
    letter-spacing: -0.03em;
    line-height: 1.15;
    white-space: nowrap;
  }
  .count {
    position: absolute;
    top: calc(var(--pile-width) * 1.26 - 1.2em);
    padding: 0 0.2em;
    border-radius: 0.4em;
    background: #7d2c1a;
    color: #fff3dc;
    font: 600 max(14px, 0.85em) / 1.2 var(--display);
  }
  .key {
    position: absolute;
    inset: 0 auto auto calc(50% + var(--pile-width) / 2 + 6px);
    width: min-content;
    white-space: normal;
  }
  .top,
  .slot {
    display: grid;
    width: var(--pile-width);
    aspect-ratio: 100 / 136;
    border-radius: 12% / 9%;
  }
  .top {
    background: var(--surface);
  }
  /* The edges of the cards beneath. */
  .deck {
    box-shadow:
      -0.1em 0.1em #d8bd94,
      -0.2em 0.2em #7d2c1a;
  }
  .slot {
    outline: 2px solid var(--soft);
    outline-offset: 1px;
  }
  .slot :global(svg) {
    opacity: 0.35;
  }
  .lit,
  .slot:focus-visible {
    outline: 3px solid var(--gold);
  }
  .inviting :global(svg) {
    box-shadow: 0 0 0 3px var(--gold);
  }
  @container (width < 38em) {
    .key {
      display: none;
    }
  }
</style>
