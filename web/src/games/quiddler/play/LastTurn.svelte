<!-- What a last turn will score and lose, before it is final. -->
<script lang="ts">
  import { signed } from '../../../app/format';
  import Sheet from '../../../ui/Sheet.svelte';
  import Cards from '../cards/Cards.svelte';
  import { cardScore, points } from '../cards/cards';
  import { cardsOf } from '../cards/spelling';
  import { settledSince } from '../doubleTaps.svelte';
  import type { Player } from '../hand/player.svelte';

  type Props = { player: Player; floor: boolean; onclose: () => void };
  let { player, floor, onclose }: Props = $props();
  const words = $derived(player.layable.map(cardsOf));
  const lost = $derived(cardsOf(player.lost));
  const settled = settledSince(() => player.turn, { atFirst: false });
</script>

{#snippet line(title: string, groups: string[][], worth: string)}
  <div class="row">
    <span class="title soft small">{title}</span>
    <span class="row wrap grow">
      {#each groups as cards, index (index)}<Cards {cards} />{:else}none{/each}
    </span>
    <strong class="figures">{worth}</strong>
  </div>
{/snippet}

<Sheet title="Your last turn" {onclose}>
  {@render line('Words', words, `+${points(words.flat())}`)}
  {@render line('You lose', lost.length ? [lost] : [], signed(-points(lost)))}
  {@render line('Discard', [[player.discard!.card]], '0')}
  <p>That makes <strong>{signed(cardScore(words, lost, floor))}</strong> before bonuses.</p>
  <div class="row wrap">
    <button class="button large" onclick={onclose}>Back</button>
    <button
      class="button primary large grow"
      disabled={!settled()}
      onclick={() => player.endTurn({ layDown: true })}
    >
      Lay them down
    </button>
  </div>
</Sheet>

<style>
  div {
    --card-width: 1.9rem;
  }
  .wrap {
    gap: 0.3rem 0.9rem;
  }
  .title {
    flex: 0 0 4rem;
  }
  strong {
    flex: none;
  }
</style>
