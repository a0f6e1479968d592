<!-- A field for letters, with the cards that they stand for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Cards from '../cards/Cards.svelte';
  import { points, written } from '../cards/cards';
  import {
    runsIn,
    saysNothingLeft,
    whyNoCards,
    type Reading,
    type Run,
    type Typed,
  } from './typedCards';

  interface Props {
    label: string;
    placeholder: string;
    as: Reading;
    typed: Typed;
    /** Goes beside each word. */
    beside?: Snippet<[Run]>;
  }
  let { label, placeholder, as, typed = $bindable(), beside }: Props = $props();

  const runs = $derived(runsIn(typed, as));
  const asked = $derived(runs.find((run) => run.question));
</script>

<input
  aria-label={label}
  {placeholder}
  autocapitalize="none"
  autocomplete="off"
  autocorrect="off"
  spellcheck="false"
  enterkeyhint={as === 'cards' ? 'done' : 'next'}
  maxlength="60"
  bind:value={typed.text}
/>
{#if as === 'leftovers' && saysNothingLeft(typed.text)}
  <p class="soft small">Nothing left. If you mean cards, put spaces between them.</p>
{:else if runs.length}
  <div class={['row wrap runs', as]}>
    {#each runs as run (run.key)}
      {#if !run.ways.length}
        <p class="bad small">“{run.letters}”: {whyNoCards(run)}</p>
      {:else if run === asked}
        {const { before, double } = $derived(run.question!)}
        {const start = $derived(before.join('').length)}
        <div class="row wrap ways" role="group" aria-label="Cards for {run.letters}">
          <p class="small">
            In “{run.letters.slice(0, start)}<u>{written([double])}</u>{run.letters.slice(
              start + 2,
            )}”, is {written([double])} one card or two?
          </p>
          {#each [[double], [...double]] as cards (cards.length)}
            <button
              type="button"
              class="button compact"
              onclick={() => (typed.chosen[run.key] = [...before, ...cards])}
            >
              <Cards {cards} />{cards.length > 1 ? 'Two cards' : 'One card'}, {points(cards)}
            </button>
          {/each}
        </div>
      {:else if run.cards}
        <span class="row wrap run">
          {#if run.ways.length > 1}
            <button type="button" onclick={() => delete typed.chosen[run.key]}>
              <span class="unseen">Choose other cards than</span><Cards cards={run.cards} />
            </button>
          {:else}
            <Cards cards={run.cards} />
          {/if}
          {@render beside?.(run)}
        </span>
      {/if}
    {/each}
  </div>
{/if}

<style>
  .runs {
    --card-width: 1.7rem;
    gap: 0.4rem 0.9rem;
    overflow-wrap: anywhere;
  }
  .cards,
  .leftovers {
    column-gap: 2px;
  }
  .run,
  .ways {
    gap: 0.3rem;
  }
  .ways {
    width: 100%;
    padding: 0.4rem;
    border: 2px solid var(--gold);
    border-radius: 10px;
  }
  .ways p {
    width: 100%;
    font-weight: 600;
  }
  .ways button {
    max-width: 100%;
    padding: 0.25rem 0.5rem;
  }
</style>
