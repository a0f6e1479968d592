<script lang="ts">
  import { untrack } from 'svelte';
  import Cards from '../cards/Cards.svelte';
  import { points, written } from '../cards/cards';
  import { mover } from '../doubleTaps.svelte';
  import type { Live } from '../types';

  let { live }: { live: Live } = $props();
  const { view, you } = $derived(live.table);
  const send = mover(untrack(() => live));
</script>

<p class="soft small">
  If it is no word, its cards count against its player. If it is one, you lose its points.
</p>
{#each view.laid as words, seat (seat)}
  {#if words?.length}
    <h3 class="clipped">{live.nameOf(seat)}</h3>
    {#each words as cards, word (word)}
      {const made = $derived(view.challenges.find((c) => c.seat === seat && c.word === word))}
      <div class="row wrap">
        <span class="word"><Cards {cards} /></span>
        {#if made}
          <span class="bad small">
            {#if live.isYou(made.challenger)}Challenged by you{:else}Challenged by <bdi>
                {live.nameOf(made.challenger)}
              </bdi>{/if}
          </span>
        {:else if you !== null && seat !== you}
          <button class="button" onclick={() => send({ type: 'challenge', seat, word })}>
            Challenge <span class="unseen">{written(cards)}</span>
            <span class="soft">(risk {points(cards)})</span>
          </button>
        {/if}
      </div>
    {/each}
  {/if}
{/each}

<style>
  h3 {
    text-align: left;
  }
  .word {
    max-width: 100%;
    margin-right: auto;
  }
  div {
    --card-width: 2rem;
  }
</style>
