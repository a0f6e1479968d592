<!-- The player's side of the table: their words, and the cards still in hand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toast } from '../../../app/toasts.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { written } from '../cards/cards';
  import { cardsOf, otherSpelling, type Tile } from '../cards/spelling';
  import { handCardWidth } from '../cards/sizes';
  import type { Drag } from './drag.svelte';
  import { shrinkToFit } from './shrinkToFit';
  import type { Speller } from './speller';
  import Tiles from './Tiles.svelte';
  import WordField from './WordField.svelte';
  import WordScore from './WordScore.svelte';

  interface Props {
    player: Speller;
    drag: Drag;
    ontap: (tile: Tile) => void;
    /** The most cards that this hand will hold, so that a draw resizes none. */
    most?: number;
    /** What flying cards know this hand by. */
    spot?: number;
    /** Set while the table can be asked to allow a word. */
    asking?: { denied: string[]; ask(word: string[]): void };
    /** Buttons to put beside the field. */
    children?: Snippet;
  }
  let { player, drag, ontap, most, spot, asking, children }: Props = $props();
  const hand = $derived(player.hand);
  const lit = (tray: number) => (drag.held ? drag.held.over?.tray : hand.active) === tray;

  const room = $state({ width: 0, height: 0 });
  /** Measured, so that it follows every setting for larger text. */
  let rem = $state(16);
  let toolsHeight = $state(44);
  const count = $derived(most ?? hand.tiles.length);
  const cardWidth = $derived(
    handCardWidth(count, { ...room, height: room.height - toolsHeight }, rem),
  );

  /** A first tap chooses the word, and another asks why it is marked so. */
  function onlabel(index: number) {
    const word = hand.words[index]!;
    const why = lit(index) && player.ruling(word)?.explanation;
    if (why) toast(`${written(cardsOf(word))}: ${why}`);
    hand.active = index;
  }
</script>

<div class="side" style:--card-width="{cardWidth}px" style:--most={count}>
  <div class="room" bind:clientWidth={room.width} bind:clientHeight={room.height}>
    <i bind:clientWidth={rem}></i>
  </div>
  <div class="words" role="group" aria-label="Your words" {@attach shrinkToFit(() => cardWidth)}>
    {#each hand.words as word, index (index)}
      {const cards = $derived(cardsOf(word))}
      {const verdict = $derived(player.verdict(word))}
      {const begun = $derived(lit(index) && cards.join('').length === 1)}
      {const other = $derived(otherSpelling(word, hand.spare))}
      <div class={['tray', { lit: lit(index) }]} data-tray={index}>
        <div class="spelt">
          <div class="tiles"><Tiles tiles={word} tray={index} {player} {drag} {ontap} /></div>
          {#if other}
            <button
              class="action"
              aria-label="Spell it {cardsOf(other).join(' ')}"
              onclick={() => hand.respell(index)}
            >
              <Icon name="swap" />
            </button>
          {/if}
          {#if asking && verdict === 'not_a_word' && !asking.denied.includes(cards.join(''))}
            <button
              class="action"
              aria-label="Ask the table to allow {written(cards)}"
              onclick={() => asking.ask(cards)}
            >
              Ask
            </button>
          {/if}
        </div>
        <button class="label" aria-pressed={lit(index)} onclick={() => onlabel(index)}>
          <span class="unseen">{written(cards)}:</span>
          <WordScore {cards} {verdict} reason={begun ? null : player.ruling(word)?.reason} />
        </button>
      </div>
    {/each}
    {#if hand.spare.length || drag.held}
      <button
        class={[
          'tray new',
          {
            lit: lit(hand.words.length),
            first: !hand.words.length,
            aimed: drag.held?.over?.tray === 0,
          },
        ]}
        data-tray={hand.words.length}
        onclick={() => hand.newWord()}
      >
        {#if hand.words.length}
          <Icon name="plus" /> New word
        {:else}
          Tap your cards to spell a word
        {/if}
      </button>
    {/if}
  </div>

  <div class="hand" role="group" aria-label="Your hand" data-tray="hand">
    <span class="spot" data-spot={spot}></span>
    <Tiles tiles={hand.loose} tray="hand" {player} {drag} {ontap} />
  </div>

  <div class="row wrap tools" bind:offsetHeight={toolsHeight}>
    <WordField
      letters={cardsOf(hand.activeWord).join('')}
      spell={(text) => hand.type(text)}
      ondone={() => hand.newWord()}
    />
    <button
      class="button icon"
      aria-label="Take all cards back"
      disabled={!hand.words.length}
      onclick={() => hand.gather()}
    >
      <Icon name="undo" />
    </button>
    {@render children?.()}
  </div>
</div>

<style>
  /* As high as the room that it is given, whatever lies in it. */
  .side {
    --label-size: clamp(14px, min(4.4cqw, 2.4cqh), 1.15rem);
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
  }
  .room {
    position: absolute;
    inset: 0;
    visibility: hidden;
  }
  .room i {
    display: block;
    width: 1rem;
  }
  .words {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    gap: 4px;
    align-content: safe center;
    min-height: 44px;
    scrollbar-width: thin;
    justify-content: center;
  }
  .tray {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, auto);
    align-content: center;
    max-width: 100%;
    padding: 2px 2px 0;
    border: 2px solid transparent;
    border-radius: 12px;
    background: var(--raised);
  }
  .lit {
    border-color: var(--gold);
  }
  .tiles {
    display: flex;
    gap: 2px;
    justify-content: center;
  }
  .spelt {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
  }
  .label {
    font-size: var(--label-size);
    line-height: 1.3;
  }
  /* A touch anywhere on the tray, beside its cards, chooses the word. */
  .label::before {
    content: '';
    position: absolute;
    inset: 0;
  }
  .tiles :global(button),
  .action {
    z-index: 1;
  }
  .tiles :global(.held) {
    z-index: 4;
  }
  .action {
    position: relative;
    flex: none;
    min-width: max(44px, 2.8em);
    align-self: stretch;
    min-height: 44px;
    padding: 0 4px;
    border-radius: 8px;
    background: var(--surface);
    font-size: var(--label-size);
    font-weight: 600;
  }
  .new {
    place-content: center;
    justify-items: center;
    width: max(3.6em, var(--card-width) * 0.8);
    min-height: calc(var(--card-width) * 1.36);
    padding: 2px;
    background: var(--surface);
    color: var(--soft);
    font-size: var(--label-size);
    line-height: 1.1;
  }
  .first {
    align-self: stretch;
    width: 100%;
    min-height: 44px;
    border-color: transparent;
    background: none;
    font: 600 min(max(1rem, 2.6cqmin), 6cqw) var(--display);
  }
  .words:has(.first) {
    align-content: stretch;
  }
  .first.aimed {
    background: var(--raised);
  }
  .hand {
    position: relative;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
    min-height: calc(var(--card-width) * 1.36 + 8px);
    width: min(100%, (var(--card-width) + 4px) * var(--most) + 3rem);
    margin: 0 auto;
    padding: 4px;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .spot {
    position: absolute;
    inset: auto 0 4px;
    height: calc(var(--card-width) * 1.36);
    pointer-events: none;
  }
  .tools {
    flex: none;
    width: min(100%, 26rem);
    margin: 0 auto;
    gap: 5px;
  }
</style>
