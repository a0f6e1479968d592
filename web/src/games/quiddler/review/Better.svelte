<!-- The better choice in cards, and one sentence of why. -->
<script lang="ts">
  import { signed } from '../../../app/format';
  import Card from '../cards/Card.svelte';
  import { written } from '../cards/cards';
  import { inTenths, why, type Choice, type Turn, type Verdict } from './judgement';
  import Play from './Play.svelte';

  let { turn, choice, verdict }: { turn: Turn; choice: Choice; verdict: Verdict } = $props();
  const { better, exact, loss, mistake } = $derived(verdict);
  const title = $derived.by(() => {
    const sure = mistake || exact;
    if (!better) return sure ? 'Better: draw from the deck' : 'Perhaps: draw from the deck';
    if (choice === 'draw') {
      const card = written([turn.offered!]);
      return sure ? `Better: take the ${card}` : `Perhaps: take the ${card}`;
    }
    if (!better.playable && turn.laid) return sure ? 'Better: wait' : 'Perhaps: wait';
    if (!better.playable) return sure ? 'Better: keep these' : 'Perhaps: keep these';
    if (turn.laid) return sure ? 'Better: lay these' : 'Perhaps: lay these';
    return sure ? 'Better: go out' : 'Perhaps: go out';
  });
  const restOfLoss = $derived.by(() => {
    if (exact) return 'Bonuses';
    return better?.discard === turn.discarded ? 'Likely bonuses' : 'Likely bonuses and discard';
  });
  /** Between two lay-downs, how much of the loss is in the cards' own points. */
  const inCards = $derived(
    choice === 'play' && turn.laid && better?.playable ? better.score - turn.laid.score : undefined,
  );
  const plus = (points: number) => (points > 0 ? `+${signed(points)}` : signed(points));
</script>

<div class={['better stack', { mistake }]}>
  {#if better}
    <Play {title} {...better} kept={!better.playable} />
  {:else}
    <p class="row deck small"><span><Card /></span><b>{title}</b></p>
  {/if}
  <p class="why">{why(verdict)}</p>
  {#if inCards !== undefined && inCards !== inTenths(loss)}
    <p class="soft small figures sum">
      <span>Cards {plus(inCards)}</span>
      <span>{restOfLoss} {plus(inTenths(inTenths(loss) - inCards))}</span>
      <b>In all {plus(inTenths(loss))}</b>
    </p>
  {/if}
</div>

<style>
  .better {
    gap: 0;
    padding-bottom: 0.55rem;
    border: 2px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
  }
  .better > :global(.play) {
    background: none;
  }
  .mistake {
    border-color: var(--gold);
  }
  p {
    padding: 0 0.6rem;
  }
  .why {
    line-height: 1.3;
  }
  .deck {
    padding-block: 0.5rem;
  }
  .deck span {
    flex: none;
    width: clamp(1.7rem, 5vw, 2.6rem);
  }
  .sum {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    margin-top: 0.25rem;
  }
</style>
