<!-- The player's side of the table: their words, and the cards still in hand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { toast } from '../../../app/toasts.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { written } from '../cards/cards';
  import { cardsOf, otherSpelling, type Tile } from '../cards/spelling';
  import type { Drag } from './drag.svelte';
  import type { Speller } from './speller';
  import Tiles from './Tiles.svelte';
  import WordField from './WordField.svelte';
  import WordScore from './WordScore.svelte';

  interface Props {
    player: Speller;
    drag: Drag;
    ontap: (tile: Tile) => void;
    /** Set while the table can be asked to allow a word. */
    asking?: { denied: string[]; ask(word: string[]): void };
    /** Buttons to put beside the field. */
    children?: Snippet;
  }
  let { player, drag, ontap, asking, children }: Props = $props();
  const hand = $derived(player.hand);
  const lit = (tray: number) => (drag.held ? drag.held.over?.tray : hand.active) === tray;

  /** A first tap chooses the word, and another asks why it is marked so. */
  function onlabel(index: number) {
    const word = hand.words[index]!;
    const why = lit(index) && player.ruling(word)?.explanation;
    if (why) toast(`${written(cardsOf(word))}: ${why}`);
    hand.active = index;
  }
</script>

<div class="words" role="group" aria-label="Your words">
  {#each hand.words as word, index (index)}
    {const cards = $derived(cardsOf(word))}
    {const verdict = $derived(player.verdict(word))}
    {const begun = $derived(lit(index) && cards.join('').length === 1)}
    {const other = $derived(otherSpelling(word, hand.spare))}
    <div class={['tray', { lit: lit(index) }]} data-tray={index}>
      <div class="spelt">
        <div class="tiles"><Tiles tiles={word} tray={index} {player} {drag} {ontap} /></div>
        <button class="label" aria-pressed={lit(index)} onclick={() => onlabel(index)}>
          <span class="unseen">{written(cards)}:</span>
          <WordScore {cards} {verdict} reason={begun ? null : player.ruling(word)?.reason} />
        </button>
      </div>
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
  {/each}
  {#if hand.spare.length || drag.held}
    <button
      class={['tray new', { lit: lit(hand.words.length), first: !hand.words.length }]}
      data-tray={hand.words.length}
      onclick={() => hand.newWord()}
    >
      {#if hand.words.length}
        <Icon name="plus" /> New word
      {:else}
        Tap or drag cards here to spell a word
      {/if}
    </button>
  {/if}
</div>

<div class="hand" role="group" aria-label="Your hand" data-tray="hand">
  <Tiles tiles={hand.loose} tray="hand" {player} {drag} {ontap} />
</div>

<div class="row wrap tools">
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

<style>
  .words {
    display: flex;
    flex: 1 0 auto;
    flex-wrap: wrap;
    gap: 4px;
    align-content: center;
    justify-content: center;
  }
  .tray {
    position: relative;
    display: flex;
    gap: 3px;
    max-width: 100%;
    padding: 3px 3px 0;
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
    display: grid;
    min-width: 0;
  }
  .label {
    font-size: min(0.85rem, 4.2cqw);
    line-height: 1.25;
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
    min-width: 44px;
    min-height: 44px;
    margin-bottom: 3px;
    border-radius: 8px;
    background: var(--surface);
    font-size: min(0.85rem, 5cqw);
    font-weight: 600;
  }
  .new {
    display: grid;
    place-content: center;
    justify-items: center;
    width: max(52px, var(--card-width) * 1.2);
    min-height: calc(var(--card-width) * 1.36);
    padding: 0.2rem;
    border-style: dashed;
    background: none;
    color: var(--soft);
    gap: 0;
    font-size: min(0.8rem, 4.6cqw);
    line-height: 1.15;
  }
  .new:not(.lit) {
    border-color: var(--line);
  }
  .first {
    width: min(100%, 24rem);
    min-height: calc(var(--card-width) * 1.36 + 33px);
    font-size: min(0.95rem, 6cqw);
  }
  .hand {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
    min-height: calc(var(--card-width) * 1.36 + 0.7rem);
    padding: 0.35rem;
    border-radius: var(--radius);
    background: var(--surface);
  }
  .tools {
    flex: none;
    width: min(100%, 26rem);
    margin: 0 auto;
    gap: 0.35rem;
  }
</style>
