<!-- Between rounds: challenges, the round's scores, the result, or the rounds that you missed. -->
<script lang="ts">
  import Ready from '../../../tables/result/Ready.svelte';
  import Result from '../../../tables/result/Result.svelte';
  import Standings from '../../../tables/result/Standings.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Overlay from '../../../ui/Overlay.svelte';
  import { lookUp } from '../dictionary/lookup';
  import { settledSince } from '../doubleTaps.svelte';
  import KeepWords from '../house/KeepWords.svelte';
  import RoundScores from '../scores/RoundScores.svelte';
  import ScoreSheet from '../scores/ScoreSheet.svelte';
  import type { Live } from '../types';
  import BestWord from './BestWord.svelte';
  import Challenges from './Challenges.svelte';
  import type { MissedRound } from './missedRound.svelte';
  import { bestWord, turningPoint } from './story';

  let { live, missed }: { live: Live; missed: MissedRound } = $props();
  const { view, options, result, you, seats } = $derived(live.table);
  const names = $derived(seats.map((_, seat) => live.nameOf(seat)));
  const settled = settledSince(() => `${view.phase} ${you}`);
</script>

{#snippet lastRound()}
  <RoundScores
    score={view.sheet.at(-1)!}
    {seats}
    nameOf={(seat) => live.nameOf(seat)}
    you={live.shared ? null : you}
    define={(word) => lookUp(live, word)}
  />
{/snippet}

<!-- A big screen shows the sheet beside the table already. -->
{#snippet sheet()}{#if !live.bigScreen}<ScoreSheet {names} sheet={view.sheet} />{/if}{/snippet}

<div class={['wide', { many: seats.length > 2 }]} style:pointer-events={settled() ? null : 'none'}>
  {#if result}
    <Result {live} turningPoint={view.ended_early ? null : turningPoint(view.sheet, live)}>
      {#snippet highlight()}
        {const best = $derived(bestWord(view.sheet, live))}
        {#if best}<BestWord {live} {...best} />{/if}
      {/snippet}
      <Standings {live} scores={view.scores} />
      {#if view.ended_early && !live.table.why_last.includes('ended')}<p class="soft small">
          The game was ended early.
        </p>{/if}
      {#if live.table.club && view.allowed_words.length && !live.bigScreen}
        <KeepWords club={live.table.club} allowed={view.allowed_words} />
      {/if}
      {#snippet details()}
        {#if view.sheet.length}
          <h3>The last round</h3>
          {@render lastRound()}
        {/if}
        {#if view.sheet.length > 1 && !live.bigScreen}
          <div class="rounds"><Fold title="Every round">{@render sheet()}</Fold></div>
        {/if}
      {/snippet}
    </Result>
  {:else if missed.unread}
    <Overlay title="How round {view.sheet.length} ended">
      {@render lastRound()}
      {@render sheet()}
      <div class="stack pinned">
        <button class="button primary large" onclick={() => missed.markRead()}>
          On to round {view.round}
        </button>
      </div>
    </Overlay>
  {:else if view.phase === 'challenge'}
    <Overlay
      title={live.shared && you !== null
        ? `${live.nameOf(you)}: any challenges?`
        : 'Any challenges?'}
    >
      <Challenges {live} />
      <Ready {live} ready={view.ready} label="Score the round" oneByOne />
    </Overlay>
  {:else if view.phase === 'review'}
    <Overlay title="Round {view.round} of {options.rounds}">
      {@render lastRound()}
      {@render sheet()}
      <Ready {live} ready={view.ready} label="Ready for round {view.round + 1}" />
    </Overlay>
  {/if}
</div>

<style>
  .wide {
    --overlay-width: 36rem;
  }
  .rounds {
    text-align: left;
  }
  @media (min-width: 1400px) {
    .many {
      --overlay-width: 100%;
      --ending-width: 100%;
      --story-width: 32cqw;
    }
  }
</style>
