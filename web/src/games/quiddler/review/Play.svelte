<!-- Some words, what they leave, and their score. -->
<script lang="ts">
  import { signed } from '../../../app/format';
  import Cards from '../cards/Cards.svelte';
  import { written } from '../cards/cards';
  import Definition from '../dictionary/Definition.svelte';
  import { lookUp, reviewedTable } from '../dictionary/lookup';

  type Props = {
    title: string;
    words: string[][];
    score: number;
    unused?: string[];
    discard?: string;
  };
  let { title, words, score, unused = [], discard }: Props = $props();
  const table = reviewedTable();
  let tapped = $state('');
  const open = $derived(words.some((cards) => cards.join('') === tapped));
</script>

<div class="play stack">
  <p class="row">
    <span class="grow small">
      <b>{title}</b>
      {#if discard}<span class="soft">· discard {discard.toUpperCase()}</span>{/if}
    </span>
    <strong class="figures">{signed(score)}</strong>
  </p>
  <div class="row wrap words">
    {#each words as cards, index (index)}
      <button onclick={() => (tapped = cards.join(''))}>
        <span class="unseen">Define {written(cards)}:</span><Cards {cards} />
      </button>
    {/each}
    {#if unused.length}
      <span class="row unused"><Cards cards={unused} /><small class="bad">left</small></span>
    {/if}
  </div>
  {#if open}<Definition entry={lookUp(table(), tapped)} />{/if}
</div>

<style>
  .play {
    --card-width: clamp(1.7rem, 5vw, 2.6rem);
    gap: 0.15rem;
    padding: 0.3rem 0.6rem 0.55rem;
    border-radius: 12px;
    background: var(--surface);
  }
  strong,
  small {
    flex: none;
  }
  strong {
    font-size: 1.15rem;
  }
  .words {
    gap: 0.3rem 0.9rem;
  }
  button {
    max-width: 100%;
    min-height: 44px;
  }
  .unused {
    gap: 0.25rem;
  }
  .unused :global(svg) {
    opacity: 0.55;
  }
</style>
