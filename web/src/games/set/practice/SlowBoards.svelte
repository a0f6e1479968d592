<script lang="ts">
  import PracticeScreen from '../../../records/practice/PracticeScreen.svelte';
  import type { GameEntry } from '../../../tables/game';
  import SlowBoard, { type BoardRound } from './SlowBoard.svelte';

  let { game }: { game: GameEntry } = $props();
</script>

<PracticeScreen
  {game}
  about="The boards that cost you most come back in disguise: other cards, but the same kinds of set."
  whence="Finish a game with the full deck, and its slow boards will be here."
>
  {#snippet exercise(round: BoardRound, end)}
    {#key round.step}<SlowBoard {round} {end} />{/key}
  {/snippet}
</PracticeScreen>
