<!-- The cards in one tray, which can be tapped and dragged. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import { spokenName } from '../cards/cards';
  import type { Tile } from '../cards/spelling';
  import type { Tray } from './arrangement.svelte';
  import type { Drag } from './drag.svelte';
  import type { Holder } from './speller';

  type Props = { tiles: Tile[]; tray: Tray; player: Holder; drag: Drag; ontap: (t: Tile) => void };
  let { tiles, tray, player, drag, ontap }: Props = $props();
  const others = $derived(tiles.filter((tile) => tile !== drag.held?.tile));
  const gap = $derived(drag.held?.over?.tray === tray ? drag.held.over.index : -1);
  const newest = $derived(Math.max(...player.hand.tiles.map((tile) => tile.id)));

  /** The hand as it lay when a card was last tapped out of it, and the word that the card joined. */
  let tapped = $state.raw<{ row: Tile[]; into: Tray }>();
  /** Cards tapped into a word leave gaps until it is done, so that none slides under the finger. */
  const places = $derived.by(() => {
    if (!tiles.length || tapped?.into !== player.hand.active) return tiles;
    const left = tapped.row.filter((tile) => tiles.includes(tile));
    return tiles.every((tile, at) => tile === left[at]) ? tapped.row : tiles;
  });

  function tap(tile: Tile) {
    const row = places;
    ontap(tile);
    if (tray === 'hand') tapped = { row, into: player.hand.active };
  }
</script>

{#each places as tile (tile.id)}
  {const held = $derived(drag.held?.tile === tile ? drag.held : undefined)}
  {#if tiles.includes(tile)}
    <button
      data-tile={tile.id}
      data-card={tile.card}
      class={{
        held,
        drawn: tile.id === newest && tile.card === player.justDrawn,
        before: tile === others[gap],
        after: gap === others.length && tile === others.at(-1),
      }}
      style:transform={held && `translate(${held.dx}px, ${held.dy}px) rotate(3deg) scale(1.1)`}
      onpointerdown={(event) => drag.press(event, tile, tap)}
      onclick={(event) => event.detail === 0 && ontap(tile)}
    >
      <span class="unseen">{spokenName(tile.card)}</span><Card card={tile.card} />
    </button>
  {:else}
    <span class="vacant"></span>
  {/if}
{/each}

<style>
  button {
    position: relative;
    flex: 0 1 auto;
    width: var(--card-width);
    border-radius: 12% / 9%;
    cursor: grab;
    touch-action: none;
    animation: land 0.14s ease-out;
  }
  .vacant {
    width: var(--card-width);
    height: calc(var(--card-width) * 1.36);
  }
  .held {
    z-index: 4;
    cursor: grabbing;
  }
  .drawn {
    --card: var(--card-picked);
    box-shadow: 0 0 0 2px var(--gold);
  }
  /* Where the dragged card would land. */
  .before::after,
  .after::after {
    content: '';
    position: absolute;
    inset: -3px auto -3px -4px;
    z-index: 1;
    width: 4px;
    border-radius: 2px;
    background: var(--gold);
  }
  .after::after {
    inset: -3px -4px -3px auto;
  }
  @keyframes land {
    from {
      opacity: 0.3;
      transform: scale(1.15);
    }
  }
</style>
