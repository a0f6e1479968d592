<!-- The piles, the words and the hand, laid out as at a real table. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { phrase } from '../../../app/languages/words';
  import Card from '../cards/Card.svelte';
  import { spokenName, written } from '../cards/cards';
  import type { Typed } from '../cards/fitting';
  import { cardsOf, type Tile } from '../cards/spelling';
  import { Drag } from '../hand/drag.svelte';
  import Tiles from '../hand/Tiles.svelte';
  import WordField from '../hand/WordField.svelte';
  import WordScore from '../hand/WordScore.svelte';
  import { FACE_UP } from './script';
  import type { GuidedTurn } from './turn.svelte';

  let { turn }: { turn: GuidedTurn } = $props();
  const hand = $derived(turn.hand);
  const drawing = $derived(turn.stage === 'draw');
  const drag = new Drag((tile, tray, index) => turn.drop(tile, tray, index));
  const player = $derived({ hand, justDrawn: turn.stage === 'spell' ? FACE_UP : null });

  async function ontap(tile: Tile) {
    const byKeyboard = document.activeElement?.matches('[data-tile]:focus-visible');
    const step = turn.step;
    turn.tap(tile);
    await tick();
    // The card is now another element, so the focus must follow it.
    if (byKeyboard && turn.step === step) {
      document.querySelector<HTMLElement>(`[data-tile="${tile.id}"]`)?.focus();
    }
  }

  /** Never refuses, since the turn gives its own reasons. */
  function spell(text: string): Typed {
    return turn.type(text) ?? 'whole';
  }
</script>

<div class="bench">
  <div class={['piles', { drawing }]}>
    <button class="pile" onclick={() => turn.drawFromDeck()}>
      <span class="unseen">Draw from the deck</span><Card /><small aria-hidden="true">Deck</small>
    </button>
    {#if drawing}
      <button class="pile" onclick={() => turn.takeDiscard()}>
        <span class="unseen">Take {spokenName(FACE_UP)}:</span><Card card={FACE_UP} />
        <small>{phrase('Discard', 'under the pile')}</small>
      </button>
    {:else}
      <div class="pile" data-tray="discard">
        {#if hand.discard}
          <Tiles tiles={[hand.discard]} tray="hand" {player} {drag} {ontap} />
        {:else}
          <span class="slot"></span>
        {/if}
        <small>{phrase('Discard', 'under the pile')}</small>
      </div>
    {/if}
  </div>
  <div class="words" role="group" aria-label="Your words">
    {#each hand.words as word, index (index)}
      <div class={['tray', { lit: index === turn.spelt }]} data-tray={index}>
        <div class="tiles"><Tiles tiles={word} tray={index} {player} {drag} {ontap} /></div>
        <WordScore cards={cardsOf(word)} verdict={index < turn.spelt ? 'word' : null} />
      </div>
    {/each}
    {#if turn.goal && !turn.begun.length}
      <div class="tray lit empty soft" data-tray={turn.spelt}>{written(turn.goal)}</div>
    {/if}
  </div>
  <div class="hand" role="group" aria-label="Your hand" data-tray="hand">
    <Tiles tiles={hand.loose} tray="hand" {player} {drag} {ontap} />
    {#if !hand.loose.length}<span class="soft small">No cards left in your hand</span>{/if}
  </div>
  <div class="typing row keyboard-only">
    {#if turn.goal}<WordField letters={turn.begun.join('')} {spell} ondone={() => {}} />{/if}
  </div>
</div>

<style>
  .bench {
    --card-width: min(12.6cqw, 13.5cqh);
    --card-height: calc(var(--card-width) * 1.36);
    display: flex;
    flex-direction: column;
    gap: 1.5cqh;
    justify-content: space-evenly;
    height: 100%;
  }
  @media (hover: hover) {
    .bench {
      --card-width: min(12.6cqw, (100cqh - 9.5rem) / 4.1);
    }
  }
  .piles,
  .words,
  .tiles,
  .hand {
    display: flex;
    justify-content: center;
  }
  .piles {
    gap: 1.2rem;
  }
  .pile {
    display: grid;
    justify-items: center;
    border-radius: 8px;
  }
  .pile > :global(svg) {
    width: var(--card-width);
  }
  .drawing :global(svg) {
    box-shadow: 0 0 0 3px var(--gold);
  }
  small {
    margin-top: 4px;
    color: var(--soft);
    font-size: max(14px, 0.75rem);
  }
  .slot {
    width: var(--card-width);
    height: var(--card-height);
    border-radius: 12% / 9%;
    background: var(--surface);
  }
  .words {
    gap: 0.35rem;
    height: calc(var(--card-height) + 2rem);
  }
  .tray {
    width: calc(var(--card-width) * 3 + 14px);
    padding: 3px;
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--raised);
    text-align: center;
  }
  .tiles {
    gap: 2px;
    justify-content: start;
  }
  .lit {
    border-color: var(--gold);
  }
  .empty {
    display: grid;
    place-content: center;
    border-style: dashed;
    background: none;
    font: 600 1.4em var(--display);
    letter-spacing: 0.1em;
  }
  .hand {
    gap: 4px;
    align-items: center;
    min-height: calc(var(--card-height) + 0.7rem);
    padding: 0.35rem;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .typing {
    width: min(100%, 26rem);
    height: 44px;
    margin: 0 auto;
  }
</style>
