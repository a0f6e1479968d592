<script lang="ts">
  import { legend } from '../../../app/browser/keyboard';
  import { phrase } from '../../../app/languages/words';
  import AbsenceRules from '../../../tables/frame/AbsenceRules.svelte';
  import Example from '../../../ui/Example.svelte';
  import Cards from '../cards/Cards.svelte';
  import { keyFor } from '../settings/keys';
  import { SHOWN_SECONDS } from './limits';
  import ModePicture from './ModePicture.svelte';
  import { modes } from './titles';
  import { tableHere } from './tableHere';

  const FEATURES = [
    ['Number: one, two or three', '1gfo 2gfo 3gfo'],
    ['Colour: red, green or purple', '2rfd 2gfd 2pfd'],
    ['Shading: solid, striped or outlined', '2pfo 2pho 2peo'],
    ['Shape: oval, diamond or squiggle', '1rho 1rhd 1rhs'],
  ] as const;
  const EXAMPLES = [
    ['Same colour and shape. Numbers all differ, and so do shadings.', '1rfd 2rhd 3red', true],
    ['Everything differs.', '1rfs 2ghd 3peo', true],
    ['Two are green and one is not.', '1gfo 2gfd 3pfs', false],
    ['Two are striped and one is not.', '2rhs 2ghs 2pes', false],
  ] as const;
  const KEYS = [
    ['call', phrase('calls', 'what a key does')],
    ['noSet', 'says “no set”'],
    ['restart', 'starts again'],
  ] as const;

  const table = tableHere();
  const alone = $derived(table?.().seats.length === 1);
</script>

<h2>Four features</h2>
<p>Each of the 81 cards is a different mix of these.</p>
<div class="gallery">
  {#each FEATURES as [caption, cards] (cards)}
    <Example {caption}><Cards cards={cards.split(' ')} /></Example>
  {/each}
</div>

<h2>What is a set?</h2>
<p>
  Three cards on which every feature is <strong>all the same</strong> or
  <strong>all different</strong>. If you can say “two are, and one isn’t”, it is not a set.
</p>
<div class="gallery">
  {#each EXAMPLES as [caption, cards, right] (cards)}
    <Example {caption} {right} verdict={right ? 'A set.' : 'Not a set.'}>
      <Cards cards={cards.split(' ')} />
    </Example>
  {/each}
</div>
<p>A tip: any two cards are completed by exactly one other. Pick two, and look for the third.</p>

<h2>The game</h2>
{#if alone}
  <p>
    Tap a set’s three cards to take it, and new cards fill the gaps. The game ends when the deck is
    empty and no set is left. A wrong pick never stops you from trying again.
  </p>
{:else}
  <p>
    There are no turns. Tap a set’s three cards before anyone else does, and you score a point. New
    cards fill the gaps. When the deck is empty and no set is left, the most points wins; on a tie,
    the most cards taken.
  </p>
  <p>
    <strong>A wrong pick</strong> locks you out or costs a point, as the table chooses. A lockout ends
    when someone else takes a set, or when everyone is locked out. If the table gives it a time, that
    counts down on your screen and then frees you. Being beaten to a card costs nothing.
  </p>
{/if}
<p>
  <strong>Stuck?</strong>
  {alone
    ? 'Press “I see no set” and three more cards are dealt.'
    : 'Press “I see no set”. When everyone has, three more cards are dealt.'} At most tables they also
  come by themselves if there really is none. Once the deck is empty, that button ends the deal instead.
</p>
<p>
  <strong>Solitaire.</strong> Each time you ask for more cards, you take a penalty. Once the deck is empty
  and twelve or fewer cards remain, each set takes one away. End with none to win.
</p>
<p>
  <strong>Calling.</strong> At a “Call it” table, press SET! first. The board is then yours for a few
  seconds, which count down for all to see. Letting them run out costs the same as a wrong pick.
</p>
<p>
  <strong>Memory.</strong> Three cards that are no set stay up for {SHOWN_SECONDS} seconds, and are then
  turned back.
</p>
<p class="keyboard-only">
  <strong>Keys.</strong> The keys at the left of the keyboard lie as the cards do; Settings can show
  or change them. The arrows and <kbd>Enter</kbd> work too, and <kbd>Esc</kbd> clears.
  {#each KEYS as [action, does] (action)}
    {#if keyFor(action)}<span class="key"><kbd>{legend(keyFor(action))}</kbd> {does}.</span>{/if}
  {/each}
</p>
<details>
  <summary>Other modes</summary>
  <p class="soft">Choose one at a new table, under “House rules”.</p>
  <div class="gallery">
    {#each modes.slice(1) as [name] (name)}<ModePicture {name} />{/each}
  </div>
</details>
{#if !alone}<AbsenceRules />{/if}

<style>
  details p {
    margin-bottom: 0.6rem;
  }
  .key {
    margin-right: 0.3em;
  }
  .gallery {
    --card-width: 5.4rem;
  }
</style>
