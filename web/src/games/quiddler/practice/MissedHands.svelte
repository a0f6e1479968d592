<script lang="ts">
  import PracticeScreen from '../../../records/practice/PracticeScreen.svelte';
  import type { GameEntry } from '../../../tables/game';
  import MissedHand, { type HandRound } from './MissedHand.svelte';

  let { game }: { game: GameEntry } = $props();
</script>

<PracticeScreen
  {game}
  about="The hands on which you could have gone out, in familiar words, come back until you see the way at once."
  whence="When you miss a way out against friends or bots, that hand will be here after the game."
>
  {#snippet exercise(round: HandRound, end)}
    {#key round.step}<MissedHand {round} {end} />{/key}
  {/snippet}
</PracticeScreen>
