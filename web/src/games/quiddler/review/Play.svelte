<!-- Some words, what they leave, the discard, and their score. -->
<script lang="ts">
  import { signed } from '../../../app/format';
  import Cards from '../cards/Cards.svelte';
  import { points, written } from '../cards/cards';
  import Definition from '../dictionary/Definition.svelte';
  import { lookUp, reviewedTable } from '../dictionary/lookup';

  type Props = {
    title: string;
    words: string[][];
    score?: number;
    unused?: string[];
    discard?: string;
    /** The cards stay in hand, so nothing is scored yet. */
    kept?: boolean;
  };
  let { title, words, score = 0, unused = [], discard, kept = false }: Props = $props();
  const table = reviewedTable();
  let tapped = $state('');
  const open = $derived(words.some((cards) => cards.join('') === tapped));
  const [won, lost] = $derived([points(words.flat()), points(unused)]);
</script>

<div class="play stack">
  <p class="row">
    <b class="grow small">{title}</b>
    {#if !kept}
      {#if lost}
        <span class="soft small figures">{won} − {lost} {score === won - lost ? '=' : '→'}</span>
      {/if}
      <strong class="figures">{signed(score)}</strong>
    {/if}
  </p>
  <div class="row wrap words">
    {#each words as cards, index (index)}
      <button onclick={() => (tapped = cards.join(''))}>
        <span class="unseen">Define {written(cards)}:</span><Cards {cards} />
      </button>
    {/each}
    {#if unused.length}
      <span class={['row aside', { faint: !kept }]}>
        <Cards cards={unused} />
        {#if !kept}<small class="bad">left over</small>{/if}
      </span>
    {/if}
    {#if discard}
      <span class="row aside faint discard">
        <small class="soft">discard</small><Cards cards={[discard]} />
      </span>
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
  .figures,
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
  .aside {
    gap: 0.25rem;
    max-width: 100%;
  }
  .discard {
    margin-left: auto;
  }
  .faint :global(svg) {
    opacity: 0.6;
  }
</style>
