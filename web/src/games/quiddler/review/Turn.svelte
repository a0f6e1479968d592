<!-- One turn: the cards held, then its draw and its play, each against the best. -->
<script lang="ts">
  import Card from '../cards/Card.svelte';
  import Cards from '../cards/Cards.svelte';
  import { written } from '../cards/cards';
  import type { Options } from '../types';
  import Judged from './Judged.svelte';
  import { luckOfDraw, verdictOn, type Turn } from './judgement';
  import Play from './Play.svelte';
  import ToBeat from './ToBeat.svelte';

  interface Props {
    turn: Turn;
    /** The game's turns before this one. */
    earlier: Turn[];
    name: string;
    bonuses: Options['bonuses'];
    everyWord: boolean;
  }
  let { turn, earlier, name, bonuses, everyWord }: Props = $props();
  const laidBefore = $derived(
    earlier
      .filter((each) => each.round === turn.round && each.laid)
      .map((each) => [...each.laid!.words, ...each.struck]),
  );
  /** Where waiting was right, the verdict does not show that there was a way out. */
  const wayOut = $derived.by(() => {
    const best = (everyWord && turn.best) || turn.familiar;
    return best.playable && !verdictOn(turn, 'play', everyWord).better?.playable ? best : undefined;
  });
  const drawn = $derived(written(turn.hand.slice(-1)));
  const kept = $derived(turn.hand.toSpliced(turn.hand.lastIndexOf(turn.discarded), 1));
</script>

<div class="row wrap" aria-live="polite">
  <h2>Round {turn.round}</h2>
  <bdi class="soft clipped">{name}</bdi>
  {#if turn.last_turn}<span class="soft small last">Last turn</span>{/if}
</div>
{#if turn.timed_out}<p class="small">Time ran out, so the turn was played as the cards lay.</p>{/if}

<Judged {turn} choice="draw" {everyWord}>
  <div class="before stack">
    <Cards cards={turn.hand.slice(0, -1)} />
    <div class="row piles">
      <div class={{ chosen: turn.source === 'deck' }}><Card /><small>Deck</small></div>
      {#if turn.offered}
        <div class={{ chosen: turn.source === 'discard' }}>
          <Cards cards={[turn.offered]} /><small>Face up</small>
        </div>
      {/if}
      <p class="small grow">
        {turn.source === 'deck' ? `Drew the ${drawn} from the deck.` : `Took the face-up ${drawn}.`}
        {luckOfDraw(turn, everyWord)}
      </p>
    </div>
  </div>
</Judged>

<Judged {turn} choice="play" {everyWord}>
  <ToBeat laid={laidBefore} {bonuses} />
  {#if turn.laid}
    <Play title={turn.last_turn ? 'Laid' : 'Went out'} {...turn.laid} />
    {#each turn.struck as word, index (index)}
      <p class="small">{written(word)} fell to a challenge, so its cards count as left in hand.</p>
    {/each}
  {:else}
    <Play title="Kept" words={[]} unused={kept} discard={turn.discarded} kept />
    {#if wayOut}<Play title="Could also have gone out" {...wayOut} />{/if}
  {/if}
</Judged>

<style>
  .last {
    margin-left: auto;
  }
  .before {
    --card-width: clamp(2.1rem, 5.5vw, 3.2rem);
    gap: 0.6rem;
  }
  .piles {
    --card-width: clamp(1.7rem, 5vw, 2.6rem);
    gap: 0.6rem;
    padding-left: 3px;
  }
  .piles div {
    flex: none;
    display: grid;
    justify-items: center;
  }
  .piles div > :global(svg) {
    width: var(--card-width);
  }
  small {
    color: var(--soft);
    font-size: 0.875rem;
    white-space: nowrap;
    margin-top: 3px;
  }
  .chosen :global(svg) {
    box-shadow: 0 0 0 3px var(--gold);
  }
</style>
