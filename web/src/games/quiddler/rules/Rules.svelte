<script lang="ts">
  import AbsenceRules from '../../../tables/frame/AbsenceRules.svelte';
  import Example from '../../../ui/Example.svelte';
  import Cards from '../cards/Cards.svelte';
  import { KEYS } from '../play/keys';
</script>

{#snippet example(words: string, caption: string, verdict?: string, right = true)}
  <Example {caption} {verdict} {right}>
    <div class="row wrap">
      {#each words.split(' / ') as word (word)}<Cards cards={word.split(' ')} />{/each}
    </div>
  </Example>
{/snippet}

<h2>Words</h2>
<p>
  Spell words with the cards in your hand. A word needs <strong>at least two cards</strong>. Names,
  abbreviations and words with a hyphen or an apostrophe do not count. Some names are also rare
  lower-case words, such as “paris”, and those do.
</p>
<div class="gallery">
  {@render example(
    String.raw`th in`,
    'Five kinds of card have two letters, which stay together.',
    'A word.',
  )}
  {@render example('in', 'One card is never enough.', 'No word.', false)}
</div>

<h2>A round</h2>
<p>
  There are eight rounds. You hold three cards in the first, and one more in each that follows. On
  your turn, <strong>draw</strong> from the deck or take the top discard, then
  <strong>discard</strong> one card.
</p>
<p>
  When you can use every card but your discard, you may <strong>go out</strong> and lay your words down.
  Everyone else then has one last turn to lay down what they can.
</p>

<h2>Scoring</h2>
<div class="gallery">
  {@render example(String.raw`c a t / g o`, 'Cards in words count for you: 13 + 8 = 21.')}
  {@render example(String.raw`a t / q`, 'Cards left over count against you: 5 − 15 = −10.')}
</div>
<p>
  Each round also has two bonuses of ten points: one for the <strong>most words</strong>, and one
  for the <strong>longest word</strong>, counted in letters. On a tie, nobody gets it. The highest
  total wins.
</p>

<h2>Doubtful words</h2>
<p>
  The table marks your words as you spell them, and a tap on a mark says why. You can look others up
  while it is not your turn, and words that are laid or hinted at any time. If the table refuses a
  word that you believe in, press <strong>Ask</strong>: it counts if all the other people agree. One
  no denies it, and so do 30 seconds of silence.
</p>
<p>
  With <strong>challenges</strong> there are no marks. After the last turns you may challenge a word.
  If it is none, its cards count against its player; if it is one, you lose its points. That comes off
  last, so it can leave you below zero at any table.
</p>

<h2>The clock</h2>
<p>
  A table may give each turn a time. When it runs out, the turn is played as your cards lie, and
  your screen says beforehand what that will be. You draw from the deck, if you have not drawn. You
  discard the card that you have chosen, or else the card drawn; if that is in a word, your dearest
  loose card goes. If that discard lets you go out, you do.
</p>
<p>
  On a last turn your valid words are laid for you (with challenges, all your words), and the chosen
  card or else your dearest leftover is discarded. With no card to spare, your cheapest word is
  broken up. The clock waits while the table decides on a word.
</p>

<AbsenceRules />

<h2>Solitaire</h2>
<p>
  Spell words with the top cards of eight columns, and the cards beneath turn up. Any top card can
  move to an empty column. Clear all 48 to win. Undoing a move that turned up a card counts as a
  hint.
</p>
<p class="keyboard-only">
  <strong>Keys.</strong> Just type a word. <kbd>Space</kbd> or <kbd>Enter</kbd> starts the next.
  <kbd>{KEYS.draw}</kbd> draws, <kbd>{KEYS.take}</kbd> takes the discard, <kbd>{KEYS.choose}</kbd>
  picks the next card to discard, <kbd>{KEYS.discard}</kbd> discards it, and
  <kbd>{KEYS.layDown}</kbd> goes out or lays down.
</p>
