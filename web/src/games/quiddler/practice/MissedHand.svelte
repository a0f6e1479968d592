<script lang="ts" module>
  import type { Schemas } from '../../../app/types';
  import type { Round } from '../../../records/practice/round.svelte';

  export type HandRound = Round<Schemas['MissedHand'], Schemas['WayOut']>;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { onChange } from '../../../app/changes.svelte';
  import { listed, sentences } from '../../../app/format';
  import { plural } from '../../../app/languages/words';
  import ExerciseFrame from '../../../records/practice/ExerciseFrame.svelte';
  import { written } from '../cards/cards';
  import { Drag } from '../hand/drag.svelte';
  import HandArea from '../hand/HandArea.svelte';
  import { digitOf, KEYS } from '../play/keys';
  import { LoneSpeller } from './speller.svelte';
  import WayOut from './WayOut.svelte';

  let { round, end }: { round: HandRound; end: () => void } = $props();
  const player = new LoneSpeller(untrack(() => round.question));
  const drag = new Drag((tile, tray, index) => player.hand.move(tile, tray, index));

  onChange(
    () => player.hand.words,
    () => player.checkNewWords(),
  );

  const inWords = (words: string[][]) => listed(words.map(written).sort());
  const [title, task] = $derived.by(() => {
    const { solution, answer, quickSeconds } = round;
    if (!solution) {
      return [
        'Go out',
        sentences(
          'Use every card but one.',
          plural(quickSeconds, 'Aim for # second or less.', 'Aim for # seconds or less.'),
        ),
      ];
    }
    const card = written([solution.discard]);
    if (answer?.type !== 'discard')
      return ['Here is a way out', `Lay these, and discard the ${card}.`];
    const own = inWords(answer.words ?? []);
    const another = own !== inWords(solution.words) && `Or lay these, and discard the ${card}.`;
    return ['Out!', sentences(`You laid ${own}.`, another)];
  });

  function goOut() {
    if (player.wayOut && !round.unsent) void round.give(player.wayOut);
  }

  function onkeydown(event: KeyboardEvent) {
    if (digitOf(event) !== KEYS.layDown) return;
    event.preventDefault();
    goOut();
  }
</script>

<svelte:window {onkeydown} />

<ExerciseFrame {round} {end} {title} {task}>
  {#if round.solution}
    <WayOut way={round.solution} />
  {:else}
    <div class="bench"><HandArea {player} {drag} ontap={(tile) => player.hand.tap(tile)} /></div>
  {/if}
  {#snippet answer()}
    <button class="button primary" disabled={!player.wayOut} onclick={goOut}>
      Go out<kbd class="keyboard-only" aria-hidden="true">{KEYS.layDown}</kbd>
    </button>
  {/snippet}
</ExerciseFrame>

<style>
  .bench {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
</style>
