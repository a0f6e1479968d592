<script lang="ts">
  import LessonFrame from '../../../lessons/LessonFrame.svelte';
  import type { GameEntry } from '../../../tables/game';
  import { playBot } from '../../../tables/starting';
  import { points, written } from '../cards/cards';
  import LessonTable from './LessonTable.svelte';
  import { FACE_UP, SPARE, STEPS, WORDS } from './script';
  import Sums from './Sums.svelte';
  import { GuidedTurn } from './turn.svelte';

  let { game }: { game: GameEntry } = $props();
  const turn = new GuidedTurn();
  const onward = { label: 'Play a bot', start: () => playBot(game) };
</script>

<LessonFrame {game} steps={STEPS} step={turn.step} reply={turn.reply} {onward}>
  {#if turn.stage === 'bonuses'}<Sums />{:else}<LessonTable {turn} />{/if}
  {#snippet controls()}
    {#if turn.stage === 'draw'}
      <button class="button" onclick={() => turn.drawFromDeck()}>Draw a card</button>
      <button class="button primary" onclick={() => turn.takeDiscard()}>
        Take the {written([FACE_UP])}
      </button>
    {:else if turn.stage === 'out'}
      <button class="button" onclick={() => turn.discardOnly()}>Discard {written([SPARE])}</button>
      <button class="button primary" onclick={() => turn.goOut()}>
        Go out for {points(WORDS.flat())}
      </button>
    {/if}
  {/snippet}
</LessonFrame>
