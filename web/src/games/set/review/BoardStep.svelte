<!-- One board, and its sets. A tap on a set or a mistake shows it on the board. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { plural } from '../../../app/languages/words';
  import type { Schemas, Table } from '../../../app/types';
  import { nameAt } from '../../../records/review/steps';
  import Card from '../cards/Card.svelte';
  import Cards from '../cards/Cards.svelte';
  import { whyNotASet } from '../cards/flaws';
  import { isWide } from '../board/layout';
  import { MODES } from '../rules/modes';
  import { setSettings } from '../settings/settings';
  import type { Options } from '../types';
  import { whatHappened } from './narration';

  type Props = { table: Table<Options>; step: Schemas['BoardStep']; seconds?: number };
  let { table, step, seconds }: Props = $props();
  let chosen = $state.raw<string[]>();

  const isTaken = (cards: string[]) => cards.every((card) => step.taken?.cards.includes(card));
  const sets = $derived(step.sets.toSorted((a, b) => +isTaken(b) - +isTaken(a)));
  const lit = $derived(chosen ?? sets[0]);
  const landscape = new MediaQuery('orientation: landscape');
</script>

<h2 aria-live="polite">{whatHappened(step, table, seconds)}</h2>
{#if step.chain.length}
  <div class="row chain">
    <span class="soft small">Last set</span>
    {#each step.chain as card (card)}<div class={{ lit: lit?.includes(card) }}>
        <Card {card} />
      </div>{/each}
  </div>
{/if}
<div
  class={['board', { wide: isWide(setSettings.board, landscape.current) }]}
  role="group"
  aria-label="The board"
  style:--across={MODES[table.options.mode].across ?? 3}
>
  {#each step.board as card, position (position)}
    <div class={{ lit: card && lit?.includes(card) }}>
      {#if card}<Card {card} />{/if}
    </div>
  {/each}
</div>
<p class="soft small">
  {sets.length
    ? plural(sets.length, '# set to be found', '# sets to be found')
    : 'There was no set on this board.'}
</p>
<div class="claims">
  {#each sets as cards (cards)}
    <button class="small" aria-pressed={cards === lit} onclick={() => (chosen = cards)}>
      <Cards {cards} />
      <span class="clipped">
        {step.taken && isTaken(cards) ? `✓ ${nameAt(table, step.taken.seat)}` : 'Not taken'}
      </span>
    </button>
  {/each}
  {#each step.mistakes as { seat, cards, broken }, index (index)}
    <button class="small bad" aria-pressed={cards === lit} onclick={() => (chosen = cards)}>
      <Cards {cards} />
      ✗ {nameAt(table, seat)}: {cards.length ? whyNotASet(cards, broken) : 'the call ran out'}
    </button>
  {/each}
</div>

<style>
  h2 {
    font-size: clamp(1.1rem, 4vw, 1.35rem);
    overflow-wrap: anywhere;
  }
  /* Each card lies where it did in the game. */
  .board {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 9rem));
    gap: clamp(7px, 1.4vw, 12px);
    justify-content: center;
  }
  .wide {
    grid: repeat(var(--across), auto) / auto-flow minmax(0, 11rem);
  }
  .board div {
    aspect-ratio: 3 / 2;
    border-radius: 7% / 10%;
    background: #0000001f;
  }
  .board .lit,
  .chain .lit {
    --card: var(--card-picked);
    box-shadow: 0 0 0 4px var(--gold);
    transform: scale(0.92);
  }
  .chain div {
    width: 4rem;
    border-radius: 7% / 10%;
  }
  .claims {
    --card-width: 3.4rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8.6rem, 100%), 1fr));
    gap: 0.4rem;
    grid-auto-rows: max-content;
    max-height: 15rem;
    margin-top: -0.4rem;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  button {
    display: grid;
    gap: 0.15rem;
    align-content: start;
    min-height: 44px;
    padding: 0.4rem 0.4rem 0.2rem;
    border-radius: 10px;
    background: var(--surface);
    overflow-wrap: anywhere;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
</style>
